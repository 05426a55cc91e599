"""The solver and the simulation, on a duel that can be worked out by hand."""

from dataclasses import replace
from functools import cache

import pytest
from pytest import approx

from quickdelve.lab import simulation
from quickdelve.lab.fights import simulate, solve
from quickdelve.lab.odds import MOST_ROLLS
from tests.support.duel import DuelRules, duel


def test_a_duel_in_which_both_can_miss_for_ever_is_won_two_times_in_three():
    odds = solve(duel())
    assert (odds.method, odds.stalemate) == ("exact", 0)
    assert odds.error < 1e-9
    assert (odds.win, odds.lose, odds.rounds, odds.rolls) == approx((2 / 3, 1 / 3, 4 / 3, 2))
    assert odds.by_rolls[:4] == approx((0, 1 / 2, 1 / 4, 1 / 8))
    assert odds.by_rounds[:4] == approx((0, 3 / 4, 3 / 16, 3 / 64))
    assert odds.falls == approx((1 / 3,))
    assert odds.by_fallen == approx((2 / 3, 1 / 3))


def test_the_distributions_have_the_means_that_are_reported():
    odds = solve(duel(hero=5, foe=7, foe_hits=2))
    assert sum(n * chance for n, chance in enumerate(odds.by_rounds)) == approx(odds.rounds)
    assert sum(n * chance for n, chance in enumerate(odds.by_rolls)) == approx(odds.rolls)


def test_the_remainder_that_is_dropped_is_counted():
    odds = solve(duel(hero=40, foe=3, hero_hits=5, foe_hits=1))
    assert 0 < odds.error < 1e-9
    assert odds.win + odds.lose + odds.unfinished == approx(1, abs=1e-14)


@pytest.mark.parametrize("ask", [solve, lambda contest: simulate(contest, 1000)])
@pytest.mark.parametrize("contest", [duel(hero_hits=0, foe_hits=0), duel(always="wait")])
def test_a_fight_that_nobody_can_win_is_a_stalemate_from_the_start(ask, contest):
    odds = ask(contest)
    assert (odds.stalemate, odds.win, odds.rounds, odds.rolls) == (1, 0, 0, 0)


def test_the_means_count_up_to_the_roll_that_brings_the_stalemate():
    contest = duel(brittle=True, foe_hits=0)
    odds = solve(contest)
    assert (odds.win, odds.stalemate, odds.rounds, odds.rolls) == approx((3 / 4, 1 / 4, 1.5, 2))
    seen = simulate(contest, 100_000)
    assert (seen.stalemate, seen.rounds, seen.rolls) == approx((1 / 4, 1.5, 2), abs=0.02)


def test_a_fight_of_a_hundred_thousand_rolls_is_still_exact():
    odds = solve(duel(hero_hits=1, foe_hits=1, sides=100_000))
    assert odds.method == "exact"
    assert (odds.win, odds.rolls) == approx((1 / (2 - 1e-5), 100_000))


def test_simulation_stops_watching_such_a_fight_and_says_so():
    odds = simulate(duel(hero_hits=1, foe_hits=1, sides=100_000), 30)
    assert odds.unfinished > 0.8
    assert odds.error >= odds.unfinished
    assert odds.rolls <= MOST_ROLLS


def test_best_play_matches_plain_recursion_and_never_waits():
    @cache
    def best(hero, foe):
        if foe <= 0 or hero == 0:
            return float(foe <= 0)

        def attack(hit, wounds):
            left = foe - wounds
            after_hit = 1 if left <= 0 else (best(hero, left) + best(hero - 1, left)) / 2
            return (hit * after_hit + (1 - hit) * best(hero - 1, foe) / 2) / (1 - (1 - hit) / 2)

        return max(attack(2 / 6, 1), attack(1 / 6, 2))

    odds = solve(duel(hero=3, foe=5, hero_hits=2, best=True))
    assert (odds.best, odds.stalemate) == (True, 0)
    assert odds.win == approx(best(3, 5), abs=1e-10)
    assert odds.win > solve(duel(hero=3, foe=5, hero_hits=2)).win


def test_best_play_keeps_to_the_options_allowed():
    no_lunge = duel(hero=3, foe=5, hero_hits=2, best=True, allowed=lambda o: o.verb != "lunge")
    assert solve(no_lunge).win == approx(solve(duel(hero=3, foe=5, hero_hits=2)).win)


class Scarring(DuelRules):
    """The same duel, with a count of steps that changes nothing."""

    def prompt(self, state):
        return super().prompt(state[0])

    def step(self, state, answer):
        after, events = super().step(state[0], answer)
        return (after, state[1] + 1), events


def test_merged_states_give_the_same_odds_on_a_smaller_budget():
    plain = duel(hero=9, foe=9)
    worn = replace(plain, rules=Scarring(), state=(plain.state, 0), fallen=lambda _: (False,))
    merged = replace(worn, merge=lambda state: (state[0], 0))
    assert solve(worn, budget=400).method == "estimate"
    assert solve(merged, budget=400).win == approx(solve(plain).win)


@pytest.mark.parametrize("best", [False, True])
def test_past_its_budget_the_answer_is_a_labelled_estimate_on_the_given_tactic(best):
    odds = solve(duel(hero=12, foe=12, best=best), budget=300)
    assert (odds.method, odds.best) == ("estimate", False)
    assert odds.win == approx(solve(duel(hero=12, foe=12)).win, abs=odds.error)
    assert odds == solve(duel(hero=12, foe=12, best=best), budget=300)


def test_intervals_cover_the_truth_about_nineteen_times_in_twenty():
    contest = duel(hero=2, foe=2, hero_hits=5, foe_hits=4)
    truth = solve(contest)
    runs = [simulate(contest, 280, seed) for seed in range(200)]
    assert 180 <= sum(abs(run.win - truth.win) <= run.error for run in runs) <= 198
    assert 180 <= sum(abs(run.rolls - truth.rolls) <= run.rolls_error for run in runs) <= 198


def test_a_table_that_must_keep_forgetting_gives_the_same_figures(monkeypatch):
    contest = duel(hero=6, foe=6, brittle=True, foe_hits=0)
    roomy = simulate(contest, 5000, seed=3)
    monkeypatch.setattr(simulation, "MOST_POSITIONS", 10)
    assert simulate(contest, 5000, seed=3) == roomy
    assert simulate(contest, 5000, seed=4) != roomy


def test_progress_is_reported_up_to_the_last_fight():
    reports = []
    odds = simulate(duel(), 12_345, progress=lambda done, of: reports.append((done, of)))
    assert reports == sorted(reports)
    assert (reports[-1], odds.trials) == ((12_345, 12_345), 12_345)
