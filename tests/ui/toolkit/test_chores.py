from game.ui.toolkit.chores import Chores, Urgency


def steps(done, *names):
    return (done.append(name) for name in names)


def test_what_is_wanted_comes_first_and_once_and_then_the_latest_plan():
    chores, done = Chores(), []
    chores.plan("pictures", steps(done, "ace", "king"))
    chores.plan("deal", steps(done, "old deal"))
    chores.plan("deal", steps(done, "new deal"))
    for _ in range(2):
        chores.want("turn", lambda: done.append("turn"))
    assert sum(iter(chores.do_next, False)) == 4
    assert done == ["turn", "new deal", "ace", "king"]


def test_a_long_chore_waits_for_all_others_and_for_a_still_screen():
    chores, done = Chores(), []
    chores.want("tidy", lambda: done.append("tidy"), Urgency.WHEN_STILL)
    chores.plan("pictures", steps(done, "ace"))
    assert not chores.do_wanted()
    assert [chores.do_next(Urgency.AHEAD) for _ in range(2)] == [True, False]
    assert chores.do_next() and done == ["ace", "tidy"]
