"""The measures of a dialog log: each dialog is measured once, and the results are pooled."""

from dm_engine.metrics.catalogue import COUNTS, MEASURES, Measure, format_table
from dm_engine.metrics.course import Course, trace
from dm_engine.metrics.deliveries import Delivery, judge_deliveries
from dm_engine.metrics.dialog import MEASURED, DialogMeasures, Outcome, measure_dialog, with_answer
from dm_engine.metrics.pooling import Pool, Summary, Tally, by_condition, summarise, tally

__all__ = [
    "COUNTS",
    "MEASURED",
    "MEASURES",
    "Course",
    "Delivery",
    "DialogMeasures",
    "Measure",
    "Outcome",
    "Pool",
    "Summary",
    "Tally",
    "by_condition",
    "format_table",
    "judge_deliveries",
    "measure_dialog",
    "summarise",
    "tally",
    "trace",
    "with_answer",
]
