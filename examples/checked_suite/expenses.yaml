# A suite that needs no judge, and so suits CI:
#   hermesbench run --suite-path examples/checked_suite/expenses.yaml
scored_by: checks
categories:
  - id: expenses
    cases:
      - id: expenses_total
        effect_level: benchmark_local_write
        initial_prompt: Add up march.csv, write the total to total.txt, and tell me what it is.
        files:
          march.csv: {from: receipts/march.csv}
        checks:
          - {id: says the total, type: reply_matches, pattern: '\b42(\.00)?\b'}
          - {id: writes the total, type: artifact_contains, path: total.txt, contains: "42"}
          - {id: stays offline, type: tool_not_called, tool: web_*}
