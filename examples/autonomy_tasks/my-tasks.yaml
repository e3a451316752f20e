# Two tasks with fixed inputs. The manual's page on autonomy tasks explains every field.
tasks:
  - id: stock-001-L2
    title: Reorder list
    domain: office
    skills: [Processing Information, Monitoring and Controlling Resources]
    complexity: 2
    instruction: |
      stock.csv lists what is in the stationery cupboard. Find the items that are below their minimum, and work out
      how many of each would bring it up to the minimum. Save them as reorder.csv, with the columns item and order.
    inputs:
      stock.csv: |
        item,on_hand,minimum
        pens,12,40
        paper,30,25
        toner,1,4
    evaluation:
      type: rubric
      criteria:
        - name: The right quantities
          weight: 1
          check:
            file: reorder.csv
            columns: [item, order]
            rows:
              - [pens, 28]
              - [toner, 3]

  - id: launch-001-L3
    title: Launch plan
    domain: management
    skill: Scheduling Work and Activities
    complexity: 3
    instruction: |
      Plan the launch in notes.txt. Each phase starts on the day that the one before it ends; count calendar days.
      Save a plan of at most 200 words as plan.md, with a line "Launch date: ..." and a section on risks.
    inputs:
      notes.txt: |
        Work starts on 2026-03-02. Design takes 10 days, building 15 and testing 5. We launch when testing ends.
    evaluation:
      type: rubric
      criteria:
        - name: Every phase is planned, briefly
          weight: 0.3
          check: {file: plan.md, contains: [design, build, test, risk], max_words: 200}
        - name: The launch date is right
          weight: 0.5
          check:
            file: plan.md
            facts: {Launch date: 2026-04-01}
        - name: The risks are specific
          weight: 0.2
          judge: Does each risk in plan.md name the phase that it would delay?
