"""Writes the workbook that the tests read. Run it in this folder; it needs openpyxl."""

from openpyxl import Workbook

book = Workbook()

merged = book.active
merged.title = "Merged"
for row in [["The cave"], ["West wing", None, "East"], [-1, "X", -3], [-4, None, -6], [-7]]:
    merged.append(row)
for cells in ["A1:E1", "A2:B2", "B3:B4", "A5:C6"]:
    merged.merge_cells(cells)

hidden = book.create_sheet("Hidden")
hidden.append([-1, -2])
hidden.append([-3, -4])
hidden.sheet_state = "hidden"
hidden.row_dimensions[2].hidden = True
hidden.column_dimensions["B"].hidden = True
hidden.column_dimensions["F"].hidden = True

year = book.create_sheet("Year")
year.append([2024])
year.append([-1, -2])
year.merge_cells("A1:B1")

book.save("merged-and-hidden.xlsx")
