"""Each figure is checked against SciPy or statsmodels on means from pandas, or against a hand calculation."""

import json

import msgspec
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from statsmodels.stats.anova import AnovaRM
from statsmodels.stats.multitest import multipletests

from dm_engine.errors import InputError
from dm_engine.statistics import RATE, Factor, Observations, adjust, compare, cronbach_alpha, regress
from dm_engine.statistics.power import sample_size
from null_studies import error_rates, null_study


def observed(rows, bounds=None):
    people, conditions, values = zip(*rows, strict=True)
    return Observations(Factor.of(map(str, people)), Factor.of(conditions), np.array(values, float), bounds)


def columns(**values):
    """A participant has the same place in each condition's list."""
    return [(who, name, value) for name, given in values.items() for who, value in enumerate(given)]


@pytest.fixture
def table():
    rng = np.random.default_rng(1)
    who = np.repeat(np.arange(30), 9)
    condition, scenario = rng.choice(list("abc"), len(who)), rng.integers(0, 4, len(who))
    position = np.tile(np.arange(9.0), 30)
    value = (
        rng.normal(size=30)[who]
        + (condition == "b") / 2
        + scenario / 3
        + position / 10
        + rng.normal(size=len(who))
    )
    return pd.DataFrame({"who": who, "c": condition, "s": scenario, "at": position, "y": value}).sort_values(
        "c"
    )


def data_of(table):
    return observed(table[["who", "c", "y"]].itertuples(index=False))


def test_within_subjects_it_is_a_paired_test_of_participants_means(table):
    result, means = compare(data_of(table)), table.pivot_table("y", "who", "c")
    for name, mean in result.conditions.items():
        own = means[name].dropna()
        assert (mean.participants, mean.mean, mean.sd) == (
            len(own),
            pytest.approx(own.mean()),
            pytest.approx(own.std()),
        )
        assert mean.ci == pytest.approx(tuple(stats.ttest_1samp(own, 0).confidence_interval()))
    for pair in result.pairs:
        both = means[[pair.a, pair.b]].dropna()
        gaps, test = both[pair.a] - both[pair.b], stats.ttest_rel(both[pair.a], both[pair.b])
        assert (pair.n, pair.difference, pair.p) == (
            len(both),
            pytest.approx(gaps.mean()),
            pytest.approx(test.pvalue),
        )
        assert pair.ci == pytest.approx(tuple(test.confidence_interval()))
        assert (pair.effect_size, pair.rank_p) == pytest.approx(
            (gaps.mean() / gaps.std(), stats.wilcoxon(gaps).pvalue)
        )
        assert set(pair.left_out) == set(map(str, means.index.difference(both.index)))
    assert any(pair.left_out for pair in result.pairs)
    assert [p.p_holm for p in result.pairs] == pytest.approx(
        multipletests([p.p for p in result.pairs], method="holm")[1]
    )

    complete = means.dropna()
    anova = AnovaRM(complete.stack().rename("y").reset_index(), "y", "who", ["c"]).fit().anova_table
    roots = np.linalg.eigvalsh(np.cov(complete.sub(complete.mean(axis=1), axis=0).T))
    assert (result.omnibus.f, result.omnibus.df[0]) == pytest.approx(
        (anova["F Value"].iloc[0], roots.sum() ** 2 / (roots**2).sum())
    )


def test_between_subjects_it_is_welchs(table):
    table["who"] = table.c + table.who.astype(str)
    result = compare(data_of(table))
    groups = [group.groupby("who").y.mean() for _, group in table.groupby("c")]
    pair, test = result.pairs[0], stats.ttest_ind(*groups[:2], equal_var=False)
    assert (pair.test, pair.n, pair.left_out) == ("Welch t", len(groups[0]) + len(groups[1]), ())
    assert (pair.p, pair.df, *pair.ci) == pytest.approx((test.pvalue, test.df, *test.confidence_interval()))
    assert pair.rank_p == pytest.approx(stats.mannwhitneyu(*groups[:2]).pvalue)
    assert result.omnibus.p == pytest.approx(stats.f_oneway(*groups, equal_var=False).pvalue)


def test_hedges_g_by_hand():
    rows = [(f"{c}{who}", c, value) for who, c, value in columns(a=[2, 3, 4], b=[1, 2, 3])]
    assert compare(observed(rows)).pairs[0].effect_size == pytest.approx(0.8)


def test_one_stray_does_not_make_a_study_within_subjects():
    rows = [(f"{c}{who}", c, value) for who, c, value in columns(a=[2, 3, 4, 5], b=[1, 2, 3, 1])]
    [pair] = compare(observed([*rows, ("a0", "b", 9)])).pairs
    assert (pair.test, pair.n, pair.left_out) == ("Welch t", 7, ("a0",))


def test_floating_point_error_breaks_no_tie():
    whole = columns(a=[3, 2, 7, 9, 1, 6], b=[2, 3, 6, 7, 0, 6])
    tenths = [(who, c, value * 0.1) for who, c, value in whole]
    assert compare(observed(tenths)).pairs[0].rank_p == compare(observed(whole)).pairs[0].rank_p


def test_a_perfect_rate_keeps_its_uncertainty():
    result = compare(observed(columns(a=[1] * 12, b=[1] * 12), RATE))
    assert result.conditions["a"].ci == pytest.approx((12 / (12 + 1.959964**2), 1))
    [pair] = result.pairs
    assert (pair.difference, pair.p, pair.ci) == (0, 1, pytest.approx((-0.2646, 0.2646), abs=1e-4))


def test_a_difference_that_never_varies_gets_an_exact_test():
    assert compare(observed(columns(a=[5, 4, 3, 5], b=[4, 3, 2, 4]))).pairs[0].p == 2 / 2**4
    rows = [(f"{c}{who}", c, value) for who, c, value in columns(a=[1] * 4, b=[0] * 4)]
    [pair] = compare(observed(rows, RATE)).pairs
    assert (pair.p, pair.ci[1]) == pytest.approx((2 / 70, 1))


@pytest.mark.parametrize("count", range(3, 13))
def test_the_sign_tests_interval_excludes_zero_just_when_it_rejects(count):
    [pair] = compare(observed(columns(a=[4] * count, b=[3] * count), (1, 5))).pairs
    assert (pair.ci[0] > 0) == (pair.p < 0.05)


def test_constant_groups_that_clearly_differ_get_an_interval_that_says_so():
    rows = [(f"{c}{who}", c, value) for who, c, value in columns(a=[4] * 10, b=[3] * 10)]
    [pair] = compare(observed(rows, (1, 5))).pairs
    assert (pair.p < 0.001, pair.ci[0] > 0) == (True, True)


def test_a_failure_never_raises_a_rates_lower_limit():
    means = compare(observed(columns(a=[1] * 20, b=[1] * 19 + [0]), RATE)).conditions
    assert means["b"].ci == pytest.approx(tuple(stats.binomtest(19, 20).proportion_ci(method="wilson")))
    assert means["b"].ci[0] < means["a"].ci[0]


@pytest.mark.parametrize("gaps", [[1, 1, 1, 1], [1, -1, 2, 2, 0, 1, 3, -2, 1], [1, -1, 2, -2]])
def test_wilcoxons_test_is_exact_with_ties(gaps):
    [pair] = compare(observed(columns(a=gaps, b=[0] * len(gaps)))).pairs
    assert pair.rank_p == pytest.approx(stats.wilcoxon(gaps, method=stats.PermutationMethod()).pvalue)


def test_a_condition_with_few_dialogs_and_no_failure_is_not_taken_for_certain():
    rows = columns(a=[1] * 8) + columns(b=[1] * 8) * 3 + columns(b=[0] * 6 + [1] * 2)
    [guarded], [plain] = compare(observed(rows, RATE)).pairs, compare(observed(rows)).pairs
    assert (plain.guarded, plain.p < 0.01, guarded.guarded, guarded.p > 0.05) == (False, True, True, True)
    # Six people each add 3/4 to the sum of squares, on 24 degrees of freedom.
    assert guarded.t == pytest.approx((6 / 32) / (4.5 / 24 * (1 + 1 / 4) / 8) ** 0.5)


def test_too_little_data_gives_no_p_value():
    result = compare(observed(columns(a=[4], b=[2], c=[np.nan])))
    assert [(pair.difference, pair.p, pair.ci) for pair in result.pairs] == [
        (2, None, None),
        *[(None,) * 3] * 2,
    ]
    assert (result.conditions["a"].ci, result.conditions["c"].mean, result.omnibus) == (None, None, None)


@pytest.mark.filterwarnings("error")
@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.integers(0, 13), st.sampled_from("abc"), st.sampled_from([0, 1, 1, np.nan])),
        min_size=1,
        max_size=70,
    ),
    st.sampled_from([None, RATE]),
    st.sampled_from([None, "within", "between"]),
)
def test_any_data_give_sound_figures(rows, bounds, design):
    data = observed(rows, bounds)
    result = compare(data, design)
    model = adjust(data, Factor.of(str(at % 3) for at in range(len(rows))), np.arange(len(rows)) % 4.0)
    json.dumps(msgspec.to_builtins([result, model]), allow_nan=False)
    for pair in result.pairs:
        assert pair.ci is None or pair.ci[0] - 1e-9 <= pair.difference <= pair.ci[1] + 1e-9
        assert pair.p is None or 0 <= pair.p <= pair.p_holm <= 1
    for mean in result.conditions.values():
        assert mean.ci is None or mean.ci[0] < mean.ci[1]


@pytest.mark.parametrize(
    "setting", [(12, "ceiling", "unequal", "between"), (25, "binary", "1 against 5", "within")]
)
def test_a_true_null_is_rarely_rejected(setting):
    """benchmarks/calibration.py runs every setting."""
    rejected, covered = error_rates(1000, 0, *setting)
    assert rejected <= 0.07
    assert covered >= 0.93


@pytest.mark.parametrize(("many", "sandwich"), [(500, "bias_reduced"), (20, "robust")])
def test_the_adjusted_model_is_statsmodels_gee(table, monkeypatch, many, sandwich):
    monkeypatch.setattr("dm_engine.statistics.gee.MANY", many)
    model = adjust(data_of(table), Factor.of(table.s.astype(str)), table["at"].to_numpy())
    gee = sm.GEE.from_formula("y ~ C(c) + C(s) + at", "who", table, cov_struct=sm.cov_struct.Exchangeable())
    fit = gee.fit(cov_type=sandwich)
    for effect, term, sign in ((model.pairs[0][2], "C(c)[T.b]", -1), (model.order, "at", 1)):
        half = stats.t.ppf(0.975, 29) * fit.bse[term]
        assert (effect.value, effect.ci[1] - effect.value) == pytest.approx(
            (sign * fit.params[term], half), rel=1e-4
        )
    assert model.by_scenario


def test_a_scenario_that_stands_for_a_condition_gives_no_adjusted_difference(table):
    assert adjust(data_of(table), Factor.of(table.c), None).pairs == []


def test_an_adjusted_pair_rests_on_its_own_participants():
    groups = {"a": [5] * 4, "b": [5] * 4, "c": [1, 3, 2, 5], "d": [4, 2, 2, 3]}
    rows = [(f"{c}{who}", c, value) for who, c, value in columns(**groups)] * 2
    pairs = {a + b: effect for a, b, effect, _ in adjust(observed(rows), None, np.arange(32.0) % 3).pairs}
    assert set(pairs) == {"ac", "ad", "bc", "bd", "cd"}
    error = (pairs["ac"].ci[1] - pairs["ac"].value) / stats.t.ppf(0.975, 7)
    assert pairs["ac"].p == pytest.approx(2 * stats.t.sf(pairs["ac"].value / error, 7))


def test_the_adjusted_model_holds_its_level():
    rng = np.random.default_rng(0)
    studies = (null_study(rng, 12, "normal", "unequal", "within") for _ in range(300))
    models = [adjust(data, None, rng.permutation(len(data.values)) % 6.0) for data in studies]
    assert np.mean([model.pairs[0][2].p < 0.05 for model in models]) <= 0.07


def test_regression_weights_are_standardised(table):
    rng, cost = np.random.default_rng(0), table["at"].to_numpy()
    rating = -3 * stats.zscore(cost) + 4 * rng.normal(size=len(cost))
    model = regress(rating, {"cost": 60 * cost, "constant": 0 * cost}, data_of(table).participants)
    r = np.corrcoef(rating, cost)[0, 1]
    assert (list(model.weights), model.weights["cost"].value, model.r_squared) == (
        ["cost"],
        pytest.approx(r),
        pytest.approx(r * r),
    )


def test_cronbachs_alpha_by_hand():
    answers = np.array([[1, 2], [2, 1], [3, 4], [4, 3], [5, np.nan]])
    assert cronbach_alpha(answers) == pytest.approx(2 * (1 - (10 / 3) / (16 / 3)))
    assert cronbach_alpha(np.ones((5, 3))) is None


def test_sample_sizes_are_the_textbook_ones():
    assert sample_size(0.5, "within", 2)[:2] == (34, 34)
    assert sample_size(0.5, "between", 2, dropout=0.2)[:2] == (128, 160)
    assert sample_size(0.5, "within", 4, block=4) == (52, 52, pytest.approx(0.05 / 6))
    assert sample_size(50, "within", 2).completers == 3
    with pytest.raises(InputError, match="more than 100,000"):
        sample_size(0.001, "within", 2)
