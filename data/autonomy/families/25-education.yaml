families:
- id: edu-001
  title: End-of-term grades
  domain: education
  brief: Reports go home on Friday and my chemistry gradebook is not finished.
  output: grades.csv
  tables:
    gradebook: {rows: 15, student: person, enrolment: enrolled|enrolled|enrolled|enrolled|withdrawn, quiz1: 40..100, quiz2: 40..100, quiz3: 40..100, project: 50..100, days_late: 0|0|1|2|4, exam: 40..98}
    absences: {rows: 20, student: from gradebook, date: 2026-09-07..2026-11-27, excused: yes|no|no}
    grade_scale: {format: md, mark_from: each 0|55|65|75|85, letter: each F|D|C|B|A}
  steps:
  - {do: "keep(enrolment == 'enrolled')", say: "Leave out students who have withdrawn."}
  - {do: "quiz_mark = (quiz1 + quiz2 + quiz3 - min(quiz1, quiz2, quiz3)) / 2", say: "Drop each student's lowest quiz and average the other 2."}
  - {do: "project_mark = project - 5 * days_late", say: "Take 5 marks off the project for each day late.", skills: compliance}
  - {do: "weighted = exam * 0.5 + quiz_mark * 0.2 + project_mark * 0.3", say: "Weight the exam 50%, the quiz mark 20% and the project mark 30%.", skills: judging}
  - {do: "unexcused = tally(absences, student, excused == 'no')", say: "Count the student's unexcused absences."}
  - {do: "final_mark = round(weighted - 2 * unexcused)", say: "Deduct 2 marks for each from the weighted mark, and round to a whole mark."}
  - {do: "letter = band(grade_scale, final_mark)", say: "Award the highest letter on the grade scale that the final mark reaches.", skills: judging}
  - {do: "students, mark_sum = total(letter, 1, final_mark)", say: "For each letter awarded, count the students and sum their final marks."}
  - {do: "class_pct = share(100, students, 1)", say: "Give each letter's percentage of the class, rounded to 1 decimal.", skills: analyzing}
  - {do: "draft('moderation_note.md', commonest_letter=highest(students), its_percentage=max(class_pct), sum_of_marks=sum(mark_sum))", say: "Send the head of science the commonest letter, its percentage of the class and the sum of all final marks as a check figure.", skills: internal-communication}
- id: edu-002
  title: Library holds purchasing
  domain: education
  brief: Waiting lists at the library are long and I have a little money for extra copies.
  output: book_order.csv
  tables:
    titles: {rows: 14, title: some Salt Road|The Glass Orchard|North of Winter|Small Engines|A Quiet Tide|Paper Kings|The Ninth Well|Lantern Street|Field Notes|Iron Harvest|Blue Hour|The Last Ferry|Moth Season|Open Water|Red Clay|Understudy, binding: from loan_rules, copies: 3..6, holds: 4..26, list_price: 12.00..36.00 by 0.5, vendor: from vendors, in_print: yes|yes|yes|yes|no}
    copy_problems: {rows: 8, title: some from titles, problem: lost|lost|damaged|scuffed}
    loan_rules: {format: md, binding: each hardback|paperback|large print, holds_per_copy: each 5|4|3}
    vendors: {vendor: each Bookline|Castle Supply|Folio Direct, discount_pct: 10|20|30|40}
  steps:
  - {do: "out_of_use = tally(copy_problems, title, problem != 'scuffed')", say: "Count each title's lost or damaged copies in the copy problems file. Scuffed ones still circulate."}
  - {do: "circulating = copies - out_of_use", say: "Work out how many copies are circulating."}
  - {do: "holds_per_copy = lookup(loan_rules, binding)", say: "Find in the loan rules how many holds one copy may carry."}
  - {do: "to_buy = ceil(holds / holds_per_copy) - circulating", say: "Divide the holds by that, round up, and subtract the circulating copies. The result may be negative.", skills: estimating}
  - {do: "keep(to_buy > 0 and in_print == 'yes')", say: "Keep titles that need at least 1 copy and are in print."}
  - {do: "discount_pct = lookup(vendors, vendor)", say: "Get our discount from the vendors file."}
  - {do: "cost = round(to_buy * (list_price * (100 - discount_pct) / 100 + 2), 2)", say: "Cost the copies at the discounted price plus 2 each for processing, rounding the title's cost to cents."}
  - {do: "fit(300, cost, -holds, title)", say: "Spend up to 300, most holds first (alphabetical by full title on a tie). Buy all of a title's copies or pass it over. Keep what is bought."}
  - {do: "books, order_value = total(vendor, to_buy, cost)", say: "Make up one order for each vendor, with its number of copies and its cost.", skills: administration}
  - {do: "draft('requisition.json', copies=sum(books), spend=sum(order_value), main_vendor=highest(order_value))", say: "Raise the requisition with total copies, total spend and the vendor with the costliest order."}
