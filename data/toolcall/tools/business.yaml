search_leads:
  description: Search the CRM for leads.
  takes: {}
  may_take:
    query: "string: A person's or a company's name"
    industry: "string: Such as retail"
    job_title: "string: Such as CFO"
    country: "string: Such as Spain"
    min_employees: "integer: The smallest company size"
    limit: "integer: The most results, default 25"
  gives: {leads: []}
enrich_lead:
  description: Get a lead's address, company and recent news.
  takes: {lead_id: "string: The lead's id"}
  gives: {error: No lead has this id.}
send_outreach:
  description: Send one message to a lead on one channel.
  takes: {lead_id: "string: The lead's id", channel: "email|linkedin|sms: Where to send it", message: "string: The text"}
  may_take: {subject: "string: For email"}
  acts: true
  gives: {status: sent}
create_task:
  description: Add a to-do for a person.
  takes: {title: "string: What is to be done"}
  may_take: {assignee: "string: Who does it", due_date: "string: YYYY-MM-DD", notes: "string: Details"}
  acts: true
  gives: {status: created, task_id: T-58}
call_api:
  description: Make an HTTP request to an API or a web page.
  takes: {method: "GET|POST|PUT|PATCH|DELETE: The method", url: "string: The full address"}
  may_take: {headers: "object: Request headers", params: "object: Query parameters", body: "object: A JSON body"}
  acts: true
  unless: {method: get}
  gives: {error: 404 Not Found}
query_database:
  description: >-
    Run read-only SQL. Tables: sales(region, quarter, revenue), accounts(name, plan, seats, seats_used, renewal_date).
  takes: {sql: "string: A SELECT statement"}
  gives: {rows: []}
call_mcp_tool:
  description: >-
    Call a tool on a connected MCP server. Server github: create_issue(repo, title, body).
    Server slack: post_message(channel, text).
  takes: {server: "string: The server", tool: "string: The tool", arguments: "object: The tool's arguments"}
  acts: true
  gives: {error: That server has no such tool.}
manage_skill:
  description: View, create or update a reusable skill. An update replaces all of its instructions.
  takes: {action: "view|create|update: What to do", name: "string: The skill's name"}
  may_take: {instructions: "string: Its steps, for create and update"}
  acts: true
  unless: {action: view}
  gives: {error: No skill has this name.}
schedule_job:
  description: Run a skill or a prompt on a recurring schedule.
  takes: {cron: "string: A five-field cron expression", task: "string: The skill or prompt to run"}
  may_take: {timezone: "string: An IANA name, default UTC"}
  acts: true
  gives: {status: scheduled, job_id: J-12}
analyze_data:
  description: Analyse data that you pass in.
  takes: {data: "string: The data itself, as text or JSON", question: "string: What to find out"}
  gives: {error: There is no usable data in this request.}
delegate_task:
  description: Hand work to a sub-agent, which sees nothing but the brief.
  takes: {agent: "researcher|writer|coder: Who does it", brief: "string: The task, with all that it needs"}
  acts: true
  gives: {status: accepted}
manage_context:
  description: Summarise the conversation so far, or save a checkpoint of it.
  takes: {action: "summarize|checkpoint: What to do"}
  may_take: {label: "string: A checkpoint's name", content: "string: What a checkpoint holds"}
  acts: true
  unless: {action: summarize}
  gives: {error: There is nothing to summarise or save.}
