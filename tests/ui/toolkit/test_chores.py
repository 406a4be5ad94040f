from game.ui.toolkit.chores import Chores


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
