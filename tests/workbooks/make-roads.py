"""Writes roads.xlsx, an edge list with cells of each kind that a worksheet stores."""

from datetime import time, timedelta
from pathlib import Path

from openpyxl import Workbook

book = Workbook()
sheet = book.active
sheet.append(["from", "to", "oneway", "length_km", "time", "grade (%)"])
sheet.append([1.5, 2, False, 1.125, time(0, 2, 10), 0.05])
sheet.append([2, 3, True, 0.2, timedelta(hours=26), 5])
sheet.append([3, 4, True, 0, 0])
sheet["F2"].number_format = "0.0%"
sheet["F3"].number_format = '0"%"'
book.save(Path(__file__).with_name("roads.xlsx"))
