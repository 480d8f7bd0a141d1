import io

import xlsxwriter

from tests.jobs.makers import photo
from tests.studio.owners import Owner


def workbook(numbers):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["Engine", "Photo", "Top speed", "Weight (t)"])
        for line, number in enumerate(numbers, 1):
            sheet.set_row(line, 78)
            sheet.write_row(line, 0, [f"Engine {number}", "", 40 + number, 90 - number])
            sheet.insert_image(line, 1, f"{line}.jpg", {"image_data": io.BytesIO(photo(number, (60, 40)))})
    return file.getvalue()


def test_pictures_inside_a_workbook_leave_no_column_and_no_false_changes(server):
    owner = Owner.of_file(server, workbook(range(5)), "one.xlsx")
    assert all(row["photo"] for row in owner.draft["rows"])
    assert "Photo" not in [column["header"] for column in owner.draft["columns"]]

    resaved = workbook(reversed(range(5)))
    assert owner.ok("POST", "/draft/differences", files={"file": ("two.xlsx", resaved)}).json() == []
