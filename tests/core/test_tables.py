"""Files as people save them give the same table as a clean one, or a message with the cause."""

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

from core import TableError, read_table
from core.tables import Cause, read
from tests.core.clean_table import CLEAN, refusal

BODY = "84.5,250000\n1210.25,1300500\n-63,900\n"
TEXT = "area,price\n" + BODY


def table(text, **options):
    return read_table(text.encode(), "data.csv", **options)


SAME = {
    "semicolons": TEXT.replace(",", ";"),
    "tabs": TEXT.replace(",", "\t"),
    "one space": TEXT.replace(",", " "),
    "aligned": " area    price\n 84.5   250000\n1210.25 1300500\n  -63 \t   900\n",
    "a Chinese keyboard": TEXT.replace(",", "，").replace("84.5", "８４．５"),
    "spaces after commas": TEXT.replace(",", " , "),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "decimal commas": TEXT.replace(",", ";").replace(".", ","),
    "decimal commas and spaces": TEXT.replace(",", " ").replace(".", ","),
    "quoted decimal commas": 'area,price\n"84,5",250000\n"1210,25",1300500\n-63,900',
    "thousands": 'area,price\n84.5,"250,000"\n"1,210.25","1,300,500"\n-63,900',
    "thousands points": "area;price\n84,5;250.000\n1.210,25;1.300.500\n-63;900",
    "thousands spaces": "area;price\n84,5;250\xa0000\n1 210,25;1\u202f300\u202f500\n-63;900",
    "a French paste": "area\tprice\n84,5\t250\u202f000\n1\xa0210,25\t1\xa0300\xa0500\n-63\t900",
    "lakhs": 'area,price\n84.5,"2,50,000"\n1210.25,"13,00,500"\n-63,900',
    "currency and percent": "area\tprice\n84.5%\t$250,000\n1210.25 %\t$ 1300500\n-63%\t900",
    "accounts": "area;price\n84,5;250000 €\n1210,25;1300500 €\n(63);900 €",
    "typographic minus": TEXT.replace("-", "−"),
    "exponents": "area,price\n8.45E+01,2.5e5\n1210.25,1300500\n-63,9e2",
    "titles": "Sales, by size\nExported,2024\n\n" + TEXT,
    "a title that fills a row": "Source,council\n" + TEXT,
    "a separator line": "sep=;\n" + TEXT.replace(",", ";"),
    "units": "area,price\nm²,$\n" + BODY,
    "empty rows and columns": ",,\n" + TEXT.replace(",", ",,").replace("\n", ",\n  \n,,\n"),
    "totals and notes": TEXT + "Total,1551400\nMean,517133\nSource: the council\n",
    "summaries": TEXT + "Total sales,1551400\nMax,1300500\n平均分,517000\nSource:,the council",
    "a total first": "area,price\n合计,1551400\n" + BODY,
    "subtotals": TEXT.replace("-63", "小计,1550500\n-63") + "合计,1551400",
    "a code fence": f"```csv\n{TEXT}```",
}


@pytest.mark.parametrize("form", SAME)
def test_the_same_table_as_a_clean_file(form):
    assert_frame_equal(table(SAME[form]), CLEAN, check_exact=True)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *(
            (each, ["面积（㎡）", "价格"])
            for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "gbk")
        ),
        ("cp1252", ["Größe", "Preis (€)"]),
        ("cp1252", ["surface (m²)", "coût"]),
    ],
)
@pytest.mark.parametrize("repeats", [1, 3000])
def test_encodings(encoding, names, repeats):
    result = read_table((",".join(names) + "\n" + BODY * repeats).encode(encoding), "a.csv")
    assert_frame_equal(result.head(3), CLEAN.set_axis(names, axis=1))


@pytest.mark.parametrize("seed", range(40))
def test_generated_tables_survive_any_style(seed):
    random = np.random.default_rng(seed)
    values = (
        random.normal(size=(random.integers(3, 30), 3)) * 10.0 ** random.integers(0, 7, 3)
    ).round(2)
    separator, decimal = random.choice([";,", ";.", "\t,", "\t.", ",.", ",,", " .", " ,"]).item()
    marks = str.maketrans(".,", ",." if decimal == "," else ".,")
    style = ",.2f" if seed % 2 else ".2f"
    written = pd.DataFrame(values).map(lambda value: format(value, style).translate(marks))
    text = written.to_csv(sep=separator, index=False, header=list("abc") if seed % 3 else False)
    np.testing.assert_array_equal(table(text), values)


def test_every_digit_is_kept():
    values = np.random.default_rng(0).normal(size=(50, 2)) * 1e-3
    np.testing.assert_array_equal(
        table(pd.DataFrame(values, columns=["x", "y"]).to_csv(index=False)), values
    )


@pytest.mark.parametrize("gap", ["", "NA", "n/a", "NaN", "***", "-", "?", "#DIV/0!", "null", "无"])
def test_a_gap_is_nan_and_its_row_stays(gap):
    for header in ("x,y,z\n", ""):
        result = table(f"{header}{gap},2,3\n4,5,6\n7,8,{gap}\n")
        np.testing.assert_array_equal(result, [[np.nan, 2, 3], [4, 5, 6], [7, 8, np.nan]])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (BODY, ["column 1", "column 2"]),
        ("House prices in Ames\n" + BODY, ["column 1", "column 2"]),
        ("a,a,a (2)\n1,2,3\n4,5,6\n7,8,9", ["a", "a (3)", "a (2)"]),
        ("city,2019,2020\nOslo,1,2\nRome,3,4", ["city", "2019", "2020"]),
        ("city,2019,2020\nA,1950,2100\nB,3000,3300", ["city", "2019", "2020"]),
        ("2001,2005\n2003,2004\n2010,2020", ["column 1", "column 2"]),
        ("0,1\n0.1,1.1\n0.2,1.2", ["column 1", "column 2"]),
        (",0,1\n0,5,6\n1,7,9", ["column 1", "0", "1"]),
        ("area,2020\n1,2\n3,4", ["area", "2020"]),
        ("day,x,y\n2 Jan 2024 10:00,1,2\n3 Jan 2024 11:00,3,4", ["day", "x", "y"]),
        ("2 Jan 2024\t1\t2\n" * 3, ["column 1", "column 2", "column 3"]),
        ("x y\n1,5 200,5\n2,5 300,5", ["x", "y"]),
        ("x y\n0 1 2\n1 3 4", ["column 1", "x", "y"]),
        ("town  floor area  price\nNew York  1  2\nRome  3  4", ["town", "floor area", "price"]),
        (
            "a.b,x[0],$price$,<b>,=1+1\n" + "1,2,3,4,5\n" * 2,
            ["a.b", "x[0]", "$price$", "<b>", "=1+1"],
        ),
    ],
)
def test_names(text, names):
    assert list(table(text)) == names


def test_what_is_not_in_the_table_is_accounted_for():
    reading = read(f"Sales\n\n{TEXT}Total,1551400\n".encode(), "a.csv")
    assert reading.set_aside == {1: "Sales", 7: "Total  1551400"}


def test_a_row_that_only_sounds_like_a_summary_stays():
    assert len(table("name,x,y\nAnn,1,2\nBo,2,5\nTotal Wine,9,1\nMax,3,7")) == 4


def test_a_word_among_numbers_is_no_gap():
    reading = read(b"a,b,c\n1,2,3\n4,about 5,6\n7,8,9", "a.csv")
    assert reading.table["b"].tolist() == ["2", "about 5", "8"]
    assert [str(doubt) for doubt in reading.doubts] == [
        "line 3 has 'about 5' in column 'b', which is not a number"
    ]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("x;y\n1,234;0,5\n2,345;6", 1.234),  # another column shows the mark
        ('x,y\n"1,234",0.5\n"2,345",6', 1234),
        ('x,y\n"$1,234",5\n"$2,345",6', 1234),
        ('x,y\n"1,234",5\n850,6', 1234),
        ('x,y\n"250,000",5\n"1,200",6', 250000),
        ("x,y\n1.234,5\n2.345,6", 1.234),
    ],
)
def test_the_rest_of_the_file_settles_a_doubtful_mark(text, first):
    assert table(text)["x"][0] == first


def test_an_ambiguous_file_can_be_settled_by_the_caller():
    text = "x;y\n1,234;5\n2,345;6"
    assert [table(text, decimal=mark)["x"][0] for mark in ".,"] == [1234, 1.234]


@pytest.mark.parametrize(
    ("text", "cause", "words"),
    [
        ("x;y\n1,234;5\n2,345;6", Cause.AMBIGUOUS, "'1,234' on line 2"),
        ('x,y\n"1,234",5\n"2,345",6', Cause.AMBIGUOUS, "1,234"),
        ("x\ty\n50\t850\n80\t1.200", Cause.AMBIGUOUS, "1.200"),
        ("x\ty\n50\t150.000\n80\t240.000", Cause.AMBIGUOUS, "150.000"),
        ("x;y\n1;1,250\n3;100", Cause.AMBIGUOUS, "1,250"),
        ("x,y\n50,100\n60，130\n70,150\n80,170", Cause.NOT_A_NUMBER, "line 3"),
        ("x;y\n1.234;5\n2.345;6", Cause.AMBIGUOUS, "1.234"),
        ("x,y\n1,2\n3,4,500\n5,6", Cause.RAGGED, "line 3 has 3 cells, not 2"),
        ("x,y\n1,5,2,5\n3,5,4,5", Cause.RAGGED, "line 2"),
        ("price\n3,45\n2,78", Cause.RAGGED, "line 2"),
        ("x y z\n1 2 3\n4 6\n7 8 9", Cause.RAGGED, "line 3"),
        ('x,y\n1,2\n"3,4\n5,6', Cause.QUOTE, "line 3"),
        ("x,y\nabout 1,2\n3,4\n5,6", Cause.NOT_A_NUMBER, "line 2 has 'about 1'"),
        ("about 1,2\n3,4\n5,6", Cause.NOT_A_NUMBER, "line 1"),
        ("x,y\n1,2\n3,inf\n5,6", Cause.NOT_A_NUMBER, "'inf'"),
        ("x,y\n1,2\n3,1e999\n5,6", Cause.NOT_A_NUMBER, "'1e999'"),
        ("x,y\n1,2\n3,10²\n5,6", Cause.NOT_A_NUMBER, "'10²'"),
        ("x,y\n80 m2,2\n90 m2,4", Cause.NOT_A_NUMBER, "'80 m2'"),
        ("x,y\n1,2\n3,4\nx,y\n5,6", Cause.NOT_A_NUMBER, "line 4"),
        ("x,y\n1,$2\n3,€4", Cause.MIXED_UNITS, "€4"),
        ("x,y\n1,12%\n3,0.15", Cause.MIXED_UNITS, "0.15"),
        ("n,x,y\na,1,2\nb,3,4\nTotal,9,9", Cause.TOTAL, "line 4"),
        ("size,1,2,3\nprice,300,500,700", Cause.SIDEWAYS, "rows"),
        ("1,2,3,4\n300,500,700,900", Cause.SIDEWAYS, "rows"),
        ("name,age\nAnn,3\nBo,4", Cause.ONE_COLUMN, "only 'age'"),
        ("1\n2\n3", Cause.ONE_COLUMN, "two numeric columns"),
        ("x,y\n", Cause.NO_NUMBERS, "no rows"),
        ("", Cause.EMPTY, "empty"),
        (" \n,,\n", Cause.EMPTY, "empty"),
        (bytes(range(256)) * 4 + b"\x81", Cause.UNREADABLE, "not CSV"),
    ],
)
def test_a_refusal_names_the_cause(text, cause, words):
    error = refusal(text)
    assert (error.cause, isinstance(error, ValueError)) == (cause, True)
    assert words in str(error)


@pytest.mark.parametrize("seed", range(10))
def test_scraps_give_a_table_or_a_refusal(seed):
    random = np.random.default_rng(seed)
    scraps = [*'1234,,,;\t\n\n\n ."-$%x(', "Total", "NA", "2020", "\0", "元"]
    for _ in range(30):
        try:
            result = table("".join(random.choice(scraps, random.integers(1, 40))))
        except TableError:
            continue
        assert result.select_dtypes(float).shape[1] >= 2


def test_the_limits_are_exact():
    assert table("x,y\n" + "1,2\n" * 200_000).shape == (200_000, 2)
    assert refusal("x,y\n" + "1,2\n" * 200_001).cause is Cause.TOO_MANY_ROWS
    assert table(("1," * 200 + "\n") * 3).shape == (3, 200)
    assert refusal(("1," * 201 + "\n") * 3).cause is Cause.TOO_MANY_COLUMNS
    assert refusal(b"1" * (10 * 2**20 + 1)).cause is Cause.TOO_LARGE
