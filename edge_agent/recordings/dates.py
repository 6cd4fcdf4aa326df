"""Dates and times of day in their local spellings."""

import re
import unicodedata

import polars as pl

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
_MONTH_NUMBERS = {name: str(number) for number, name in enumerate(_MONTHS.split(), 1)} | {
    "mär": "3", "mrz": "3", "mai": "5", "okt": "10", "dez": "12",
}  # fmt: skip

_LONGEST = 80
_JOIN = r"[-/.,年月\s]+"
_DATE = (
    rf"(?P<a>\d{{1,4}}|[a-zä]{{3,9}}){_JOIN}(?P<b>\d{{1,2}}|[a-zä]{{3,9}}){_JOIN}(?P<c>\d{{1,4}})"
)
TIME_OF_DAY = (
    r"(?P<early>上午|下午)?\s*(?P<h>\d{1,2})[:.时](?P<m>\d{1,2})"
    r"(?:[:.分](?P<s>\d{1,2})(?:[.,](?P<f>\d+)|:(?P<ms>\d{3}))?秒?)?\s*(?P<late>am|pm)?"
)
_ZONE = r"(?P<utc>z|utc|gmt)?(?:(?P<sign>[+-])(?P<zh>\d\d?):?(?P<zm>\d\d)?)?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_STAMP = rf"^{_WEEKDAY}{_DATE}日?(?:[t ,_-]+{TIME_OF_DAY}\s*{_ZONE})?$"
_COMPACT = r"^((?:19|20)\d\d)(\d\d)(\d\d)[t _]?(\d\d):?(\d\d):?(\d\d)"


def _plain(cells: pl.Series) -> pl.Series:
    text = cells.str.normalize("NFKC").str.strip_chars().str.to_lowercase()
    return text.str.replace_all(r"[\d&&[^0-9]]", "?")  # Digits of other scripts do not cast.


def match(cell: str) -> re.Match[str] | None:
    """The fields of one stamp, as `parts` gives them for a column."""
    text = unicodedata.normalize("NFKC", cell[:_LONGEST]).strip().lower()
    return re.match(_STAMP, re.sub(_COMPACT, r"\1-\2-\3 \4:\5:\6", text))


def times_of_day(cells: pl.Series) -> pl.Series:
    """Microseconds into the day, or null."""
    fields = _plain(cells).str.extract_groups(f"^{TIME_OF_DAY}$").struct.unnest()
    return fields.select(pl.when(pl.col("h").is_not_null()).then(clock_microseconds()))[:, 0]


def parts(cells: pl.Series) -> pl.DataFrame:
    """The fields of each stamp, with `a`, `b` and `c` for those of the date as it is written.

    `order` is null where the spelling does not give it away, and `a` where it is no date at all.
    """
    text = _plain(cells).str.replace(_COMPACT, "${1}-${2}-${3} ${4}:${5}:${6}")
    a, b, c = pl.col("a"), pl.col("b"), pl.col("c")
    order = (
        pl.when(a.str.contains(r"^\d{4}"))
        .then(pl.lit("ymd"))
        .when(a.str.contains(r"^\D"))
        .then(pl.lit("mdy"))
        .when(b.str.contains(r"^\D") | ((a == b) & (c.str.len_bytes() == 4)))
        .then(pl.lit("dmy"))
    )
    return text.str.extract_groups(_STAMP).struct.unnest().with_columns(order=order)


def orders_shown(fields: pl.DataFrame) -> set[str]:
    """The orders that a day above 12 proves. A year of two digits proves nothing."""
    open_ = fields.filter(pl.col("order").is_null(), pl.col("c").str.len_bytes() == 4)
    firsts = {"dmy": "a", "mdy": "b"}
    return {order for order, day in firsts.items() if (open_[day].cast(pl.Int32) > 12).any()}


def clock_microseconds() -> pl.Expr:
    """Microseconds into the day, from the groups of TIME_OF_DAY. Null for an impossible time."""
    hour, minute, second = (pl.col(name).cast(pl.Int64).fill_null(0) for name in "hms")
    half = pl.coalesce("early", "late")
    afternoon = half.is_in(["pm", "下午"]).cast(pl.Int64)
    hour = pl.when(half.is_null()).then(hour).otherwise(hour % 12 + 12 * afternoon)
    fraction = pl.coalesce("f", "ms", pl.lit("")).str.pad_end(6, "0").str.head(6).cast(pl.Int64)
    possible = (hour <= 24) & (minute < 60) & (second <= 60)
    return pl.when(possible).then(((hour * 60 + minute) * 60 + second) * 10**6 + fraction)


def assemble(fields: pl.DataFrame) -> pl.DataFrame:
    """`wall`, and `offset` from UTC where one is written, both in microseconds."""
    order = pl.col("order")
    year = pl.when(order == "ymd").then("a").otherwise("c")
    month = pl.when(order == "mdy").then("a").otherwise("b")
    day = pl.when(order == "ymd").then("c").when(order == "mdy").then("b").otherwise("a")
    date = pl.concat_str(
        pl.when(year.str.len_bytes() == 2).then("20" + year).otherwise(year),
        month.str.head(3).replace(_MONTH_NUMBERS),
        day,
        separator="-",
    ).str.to_date("%Y-%m-%d", strict=False)
    minutes = pl.col("zh").cast(pl.Int64) * 60 + pl.col("zm").cast(pl.Int64).fill_null(0)
    offset = (
        pl.when(pl.col("sign").is_not_null())
        .then(minutes * 60 * 10**6 * pl.when(pl.col("sign") == "-").then(-1).otherwise(1))
        .when(pl.col("utc").is_not_null())
        .then(0)
    )
    wall = date.dt.epoch("us") + clock_microseconds()
    return fields.select(wall=wall, offset=offset.cast(pl.Int64))
