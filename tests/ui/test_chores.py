from game.ui.chores import Chores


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


def test_a_frame_does_one_wanted_job_only_when_there_was_no_time_before_it():
    chores, done = Chores(), []
    chores.plan("pictures", steps(done, "ace"))
    for name in "abc":
        chores.want(name, lambda name=name: done.append(name))
    chores.do_next()
    chores.keep_up()
    assert done == ["a"]
    for _ in range(5):
        chores.keep_up()
    assert done == ["a", "b", "c"]
