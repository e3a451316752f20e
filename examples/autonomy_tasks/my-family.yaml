# One family of five steps, which yields the tasks hire-001-L1 to hire-001-L5 on seeded inputs.
families:
  - id: hire-001
    title: Late tool returns
    domain: sales
    brief: I run the counter at a tool hire shop, and last week's late returns have not been billed.
    output: late_returns.csv
    tables:
      hires:
        rows: 12
        hire: id H-
        customer: Avery|Blake|Carmen|Dev
        tool: from day_rates
        due: 2026-05-04..2026-05-08
        returned: 2026-05-04..2026-05-14
      day_rates:
        tool: each drill|sander|mixer
        day_rate: 8..30
    steps:
      - do: days_late = gap(due, returned)
        say: Count the days from each due date to the return, negative if it came back early.
      - do: keep(days_late > 1)
        say: We allow 1 day of grace. Keep the hires that were later than that.
      - do: day_rate = lookup(day_rates, tool)
        say: Find the tool's price in the day rates.
      - do: owed = total(customer, days_late * day_rate)
        say: Charge that for every late day, the day of grace included, and total it by customer.
        skills: administration
      - do: draft('note.md', total_owed=sum(owed), owes_most=highest(owed))
        say: Leave the owner a note with the total owed and the customer who owes most.
