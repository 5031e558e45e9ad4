"""Writes the binary fixtures beside this file. Needs pandas, pyarrow, polars and openpyxl."""

import os

import openpyxl
import pandas as pd
import polars as pl

os.chdir(os.path.dirname(os.path.abspath(__file__)))

table = pd.DataFrame(
    {
        "id": [100000, 200000, 300000, 400000, 500000, 600000],
        "actual": ["bénin", "malin", "malin", "bénin", "malin", "bénin"],
        "p_malin": [0.1, 0.9, 0.4, 0.6, 0.7, None],
    }
)
table.to_parquet("snappy.parquet", row_group_size=4)
table.to_parquet("gzip.parquet", compression="gzip")
table.to_parquet("brotli.parquet", compression="brotli")
pl.from_pandas(table).write_parquet("zstd.parquet")
pl.from_pandas(table).select("actual", output=pl.struct("p_malin")).write_parquet("nested.parquet")
gaps = pd.DataFrame({"actual": [1, None, 0, 1, 0], "predicted": ["1", "0", None, "0", "0"]})
gaps.astype({"actual": "Int64"}).to_parquet("gaps.parquet", data_page_version="2.0", row_group_size=3)
pd.DataFrame(
    {
        "label": [0, 1, 2, 1],
        "probability": [[0.7, 0.2, 0.1], [0.1, 0.6, 0.3], [0.2, 0.5, 0.3], [0.1, 0.8, 0.1]],
    }
).to_parquet("vectors.parquet")


def workbook(name, sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(name)


rows = [list(table.columns), *table.astype(object).where(table.notna(), None).values.tolist()]
about = [["Validation of the model"], ["Second site only"]]
workbook("titled.xlsx", {"About": about, "Results": [[], ["Results, second site"], [], *rows]})
workbook("two-tables.xlsx", {"Training": rows[:4], "Test": rows})
