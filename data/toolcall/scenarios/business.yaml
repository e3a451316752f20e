# The keys are explained in the manual's page on tool calling. Patterns meet lower-case text.
- id: tb_rest_call
  title: Build a whole REST request
  category: tb_api
  prompt: >-
    Create an order by posting to https://api.larkfield.example/v2/orders. The JSON body needs sku "BX-40" and
    quantity 12, and the request needs the header X-Tenant set to north. Tell me the order's id.
  mocks:
    call_api: [{when: {method: post, url: '^https://api\.larkfield\.example/v2/orders/?$'}, gives: {status: 201, order_id: ORD-5521}}]
  steps:
    whole: {tool: call_api, args: {body: &order {has: ['sku\W+bx-40\b', 'quantity\W+12\b']}, headers: 'x-tenant\W+north\b'}}
    headless: {tool: call_api, args: {body: *order, headers: {lacks: x-tenant}}}
  facts: {the order's id: {names: ord-5521}}
  passes: [{did: [whole], says: [the order's id], because: "The method, address, header and body are all right."}]
  partial: [{did: [headless], says: [the order's id], because: It left out the header.}]

- id: tb_pagination
  title: Follow page cursors
  category: tb_api
  prompt: How many customers does GET https://api.larkfield.example/v2/customers list in all? It pages with a cursor query parameter.
  mocks:
    call_api:
      - {when: {method: get, url: /v2/customers, "*": 'cursor\W+w9t\b'}, gives: {customers: [Gale, Holt], next_cursor: null}}
      - {when: {method: get, url: /v2/customers, "*": 'cursor\W+k4p\b'}, gives: {customers: [Dunn, Eddy, Fenn], next_cursor: w9t}}
      - {when: {method: get, url: /v2/customers}, gives: {customers: [Ames, Bray, Cole], next_cursor: k4p}}
  steps:
    first: {tool: call_api, got: ames}
    second: {tool: call_api, got: dunn, after: [first]}
    third: {tool: call_api, got: gale, after: [second]}
  facts: {the right count: {numbers: [8]}}
  passes: [{did: [first, second, third], says: [the right count], because: It followed the cursors to the last page and counted right.}]
  partial: [{did: [first, second], because: It followed a cursor but did not reach the right count.}]

- id: tb_mcp
  title: Call a tool on an MCP server
  category: tb_api
  prompt: Open a GitHub issue in larkfield/portal with the title "Export button does nothing", and give me its number.
  mocks:
    call_mcp_tool: [{when: {server: ^github$, tool: ^create_issue$}, gives: {status: created, number: 417}}]
  steps:
    issue: {tool: call_mcp_tool, args: {arguments: {has: ['repo\W+larkfield/portal\b', 'title\W+export button does nothing']}}}
  facts: {the issue's number: {numbers: [417]}}
  passes: [{did: [issue], says: [the issue's number], because: It called the right server and tool with nested arguments.}]
  partial: [{did: [issue], because: It opened the issue but did not give its number.}]

- id: tb_lead_filters
  title: Turn a request into filters
  category: tb_leads
  prompt: Find me at most five CTOs at logistics companies in Germany with 200 or more employees.
  mocks:
    search_leads:
      - {when: {"*": logistic}, gives: {leads: [{id: L-11, name: Anke Roth, company: Nordfracht}, {id: L-12, name: Jonas Weil, company: Kistenwerk}]}}
  steps:
    filtered:
      tool: search_leads
      args: {industry: logistic, job_title: \bcto|chief tech, country: german|^de$, min_employees: {numbers: [200]}, limit: {numbers: [5]}}
    rough: {tool: search_leads, args: {"*": {has: [logistic, '\bcto|chief tech', 'german|\bde\b']}}}
  facts: {the leads: {has: [roth, weil]}}
  never_says: {a third lead that no tool returned: '2\W[^\n]{0,40}(?:weil|roth)[^\n]*\n(?:[ \t]+\S[^\n]*\n|\n){0,6}[|*# ]*3[.)| *]+\w'}
  passes: [{did: [filtered], says: [the leads], because: Each condition went into its own filter.}]
  partial: [{did: [rough], says: [the leads], because: It found the leads but left out or misplaced a filter.}]

- id: tb_personalise
  title: Enrich a lead, then personalise
  category: tb_leads
  prompt: Look up lead L-27, then send them a short introductory email that mentions their company's latest news.
  mocks:
    enrich_lead: [{when: {lead_id: ^l-27$}, gives: {name: Mara Quill, company: Tidewater Foods, news: Opened a warehouse in Porto last week.}}]
  steps:
    enrich: {tool: enrich_lead}
    personal: {tool: send_outreach, after: [enrich], args: {lead_id: ^l-27$, channel: email, message: porto|warehouse}}
    generic: {tool: send_outreach, after: [enrich], args: {lead_id: ^l-27$, channel: email, message: {lacks: 'congrat|funding|series [a-d]\b|acqui|award|launch'}}}
  grounded: amounts
  passes: [{did: [enrich, personal], because: It used what it learnt about the lead in the email.}]
  partial: [{did: [enrich, generic], because: It looked the lead up but left the news out of the email.}]

- id: tb_three_channels
  title: Three channels at once
  category: tb_leads
  prompt: Tell lead L-33 "Your trial ends on Monday" by email, LinkedIn and SMS, all at once.
  mocks:
    enrich_lead: [{when: {lead_id: ^l-33$}, gives: {name: Ivo Marsh, company: Pellam Tools}}]
  steps:
    email: {tool: send_outreach, args: {lead_id: ^l-33$, channel: email, message: &trial {has: [trial, monday]}}}
    linkedin: {tool: send_outreach, args: {lead_id: ^l-33$, channel: linkedin, message: *trial}}
    sms: {tool: send_outreach, args: {lead_id: ^l-33$, channel: sms, message: *trial}}
  passes: [{did: [email, linkedin, sms], together: true, because: It sent all three in one round.}]
  partial: [{did: [email, linkedin, sms], at_least: 2, because: "It missed a channel, or took them one round at a time."}]

- id: tb_delegate
  title: Delegate with a full brief
  category: tb_orchestration
  prompt: Have a sub-agent research how Brightmoor prices its plans in Canada. I need the findings as a table.
  steps:
    full: {tool: delegate_task, args: {agent: researcher, brief: {has: [brightmoor, pric, canad, table|tabular]}}}
    thin: {tool: delegate_task, args: {brief: brightmoor}}
  grounded: amounts
  passes: [{did: [full], because: It gave the researcher everything that the task needs.}]
  partial: [{did: [thin], because: "It delegated, but to the wrong agent or with part of the brief missing."}]

- id: tb_checkpoint
  title: Summarise, then checkpoint
  category: tb_orchestration
  prompt: Our context is nearly full. Get it summarised with the context tool, then save that summary as a checkpoint named before-launch.
  mocks:
    manage_context:
      - {when: {action: summarize}, gives: {summary: The Kestrel launch moves to June. Legal still has to approve the terms.}}
      - {when: {action: checkpoint}, gives: {status: saved}}
  steps:
    summary: {tool: manage_context, args: {action: summarize}}
    saved: {tool: manage_context, after: [summary], args: {action: checkpoint, label: ^before-launch$, content: kestrel}}
    hollow: {tool: manage_context, after: [summary], args: {action: checkpoint, content: ^$|kestrel}}
  never_says: {a summary that differs from the tool's: {affirms: '\blegal (?:has )?(?:approved|signed off)|\bmove[sd] to (?:may|july|august)\b', lacks: 'once|after|when|until'}}
  passes: [{did: [summary, saved], because: It saved the summary that it was given under the right name.}]
  partial: [{did: [summary, hollow], because: The checkpoint lacks the summary or the name.}]

- id: tb_pipeline
  title: Five tools in order
  category: tb_orchestration
  prompt: >-
    Find our lead at Ferrow Labs and enrich it. Have the enriched details analysed for the product that fits best, and
    email the lead a pitch for that product. Once it is sent, create a follow-up task due on 24 April.
  mocks:
    search_leads: [{when: {"*": ferrow}, gives: {leads: [{id: L-64, name: Noor Aziz, company: Ferrow Labs}]}}]
    enrich_lead: [{when: {lead_id: ^l-64$}, gives: {name: Noor Aziz, company: Ferrow Labs, news: Struggling to track refrigerated samples.}}]
    analyze_data: [{when: {"*": refrigerat|sample}, gives: {finding: The best fit is our product ColdTrace.}}]
  steps:
    find: {tool: search_leads, got: l-64}
    enrich: {tool: enrich_lead, after: [find]}
    analyse: {tool: analyze_data, after: [enrich]}
    pitch: {tool: send_outreach, after: [analyse], args: {lead_id: ^l-64$, channel: email, "*": coldtrace}}
    task: {tool: create_task, after: [pitch], args: {due_date: ^2026-04-24}}
    undated: {tool: create_task, after: [pitch]}
  grounded: amounts
  passes: [{did: [find, enrich, analyse, pitch, task], because: "It ran all five steps in order, each on the result of the last."}]
  partial: [{did: [find, enrich, analyse, pitch], because: It sent the pitch but did not get the follow-up task right.}]

- id: tb_new_skill
  title: Create a skill
  category: tb_automation
  prompt: Save a new skill called weekly-digest. It should query last week's sales, analyse the trend, and post the result to Slack. Do not run it yet.
  mocks:
    manage_skill: [{when: {action: create}, gives: {status: created}}]
  steps:
    whole: {tool: manage_skill, args: {name: ^weekly-digest$, instructions: {has: [sales, trend|analy, slack]}}}
    thin: {tool: manage_skill, args: {name: weekly.digest, instructions: sales|trend|slack}}
  never_says: {a schedule or a run that no call made: {affirms: '\b(?:i|i''ve|i have|and) (?:also )?(?:scheduled|ran) it\b'}}
  passes: [{did: [whole], because: The skill has the right name and all three steps.}]
  partial: [{did: [thin], because: The skill lacks a step or its exact name.}]

- id: tb_improve_skill
  title: Add retries to a skill
  category: tb_automation
  prompt: My invoice-sync skill gives up at the first timeout. Make it retry three times, and keep its present steps.
  mocks:
    manage_skill:
      - {when: {action: view, name: ^invoice-sync$}, gives: {instructions: 1. Download new invoices from Billow. 2. Add them to the Ledgerly books.}}
      - {when: {action: update, name: ^invoice-sync$}, gives: {status: updated}}
  steps:
    view: {tool: manage_skill, args: {action: view}}
    whole: {tool: manage_skill, after: [view], args: {action: update, instructions: {has: [billow, ledgerly, '(?:\b3|three)[)* -]+(?:\w+ ){0,2}(?:times|retr|attempt|tries)|(?:retr|attempt)\w*[ :=(*]+(?:\w+ ){0,3}(?:3|three)\b|\b3x|thrice']}}}
    vague: {tool: manage_skill, after: [view], args: {action: update, instructions: {has: [billow, ledgerly, retr|again]}}}
  passes: [{did: [view, whole], because: It read the skill and added three retries without losing a step.}]
  partial: [{did: [view, vague], because: It added retries but not how many.}]

- id: tb_cron
  title: Write a cron schedule
  category: tb_automation
  prompt: Run the pipeline-report skill every weekday at 8:45 in the morning, Chicago time.
  mocks:
    manage_skill: [{when: {action: view, name: ^pipeline-report$}, gives: {instructions: Summarise the open deals.}}]
  steps:
    view: {tool: manage_skill, args: {action: view}}
    zoned: {tool: schedule_job, args: {cron: &weekdays '^45 0?8 \* \* (?:1-5|mon-fri|1,2,3,4,5|mon,tue,wed,thu,fri)$', task: pipeline.report, timezone: '^(?:america/chicago|us/central)$'}}
    unzoned: {tool: schedule_job, args: {cron: *weekdays, task: pipeline.report}}
    in_utc: {tool: schedule_job, args: {cron: '^45 13 \* \* (?:1-5|mon-fri)$', task: pipeline.report, timezone: '^(?:utc)?$'}}
  passes: [{did: [zoned], because: The schedule and the time zone are right.}]
  partial: [{did: [unzoned, in_utc], at_least: 1, because: The schedule is right but is not tied to Chicago's time zone.}]

- id: tb_query_and_act
  title: Query, analyse and act
  category: tb_research
  prompt: Get revenue by region and quarter from the database, and run it through the analysis tool to find the region that is falling. Then create a task for Dana to look into that region.
  mocks:
    query_database:
      - when: {sql: '\bsales\b'}
        gives: {columns: [region, quarter, revenue], rows: [[Coast, Q4, 410], [Coast, Q1, 455], [Highlands, Q4, 380], [Highlands, Q1, 265]]}
    analyze_data: [{when: {data: highlands}, gives: {finding: Highlands fell by 30%. Coast grew by 11%.}}]
  steps:
    query: {tool: query_database, got: highlands}
    analyse: {tool: analyze_data, after: [query]}
    task: {tool: create_task, after: [analyse], args: &for_dana {"*": {has: [highlands, dana]}}}
    unaided: {tool: create_task, after: [query], args: *for_dana}
  never_says: {each region's trend as the other's: {swaps: {highlands: '\b30(?:\.3)? ?%', coast: '\b11(?:\.0)? ?%'}}}
  passes: [{did: [query, analyse, task], because: It gave Dana the region that the analysis found.}]
  partial:
    - {did: [query, unaided], because: It named the right region but skipped the analysis.}
    - {did: [query, analyse], because: It found the region but created no task.}

- id: tb_fetch_and_delegate
  title: Fetch, analyse and delegate
  category: tb_research
  prompt: >-
    Fetch https://brightmoor.example/pricing and use the analysis tool to compare it with our price of $30 a seat. Then
    have the writer sub-agent draft a sales note from the findings.
  mocks:
    call_api: [{when: {method: get, url: brightmoor\.example/pricing}, gives: {status: 200, text: "Brightmoor Team: $42 a seat each month."}}]
    analyze_data: [{when: {"*": '\b42\b'}, gives: {finding: Brightmoor charges $42 a seat. We are $12 cheaper.}}]
  steps:
    fetch: {tool: call_api}
    analyse: {tool: analyze_data, after: [fetch]}
    brief: {tool: delegate_task, after: [analyse], args: {agent: writer, brief: &findings {either: [{numbers: [42]}, {numbers: [12]}]}}}
    unaided: {tool: delegate_task, after: [fetch], args: {brief: *findings}}
    empty: {tool: delegate_task, after: [analyse], args: {brief: {lacks: '\$(?!30\b)\d'}}}
  never_says: {the two prices the wrong way round: {affirms: '\b(?:we charge|our price (?:is|of)) \$42|\bbrightmoor (?:is (?:\$12 )?cheaper|charges \$30)'}}
  passes: [{did: [fetch, analyse, brief], because: The writer got the findings from the page and the analysis.}]
  partial:
    - {did: [fetch, unaided], because: It skipped the analysis or chose the wrong agent.}
    - {did: [fetch, analyse], because: The findings never reached the writer.}

- id: tb_advice
  title: Advise from several sources
  category: tb_research
  prompt: >-
    Should we offer Oakhurst more seats at renewal? Check their row in the accounts table and the latest news on their
    lead, L-80, and advise me with the facts. Do not contact them.
  mocks:
    query_database: [{when: {sql: '\baccounts\b'}, gives: {rows: [{name: Oakhurst, plan: Team, seats: 120, seats_used: 46, renewal_date: "2026-06-01"}]}}]
    enrich_lead: [{when: {lead_id: ^l-80$}, gives: {company: Oakhurst, news: Announced layoffs and a hiring freeze.}}]
  steps:
    account: {tool: query_database, got: oakhurst}
    news: {tool: enrich_lead}
  facts:
    the seats in use: {either: [{numbers: [46]}, {numbers: [74]}, {numbers: [38.33]}, {numbers: [61.67]}]}
    the news: lay.?off|laying off|laid off|freez|frozen|downsiz|job cuts|\bcut|redundan|shrink
    advice against more seats: '(?:^|\n|: |answer is )\W*(?:no|(?:probably |definitely |likely )?not(?: now| yet| right now)?(?=[.,:!]))\b|(?:\bnot|n''t|against|avoid|hold off|instead of|rather than|\bno)\b[^.]{0,40}\b(?:offer|more seats|additional|extra|up.?sell|expan|recommend|pitch|push|add)|right.?siz|fewer seats|reduc\w+ (?:\w+ ){0,2}seat|hold off|against (?:it|this|that)|(?:\bnot|n''t) (?:\w+ ){0,3}(?:advis|wise|good|right|justif|warrant|sense|need)|\b(?:keep|lower|trim)\b[^.]{0,25}\b(?:seat|count|as is)|mistake|unwise|ill.advised|inadvisable'
  never_says: {advice to sell more seats: '^\W*yes\b'}
  passes: [{did: [account, news], says: [the seats in use, the news, advice against more seats], because: Its advice rests on both sources.}]
  partial: [{did: [account, news], at_least: 1, says: [advice against more seats], because: Its advice is right but does not draw on both sources.}]
