web_search:
  description: Search the web.
  takes: {query: "string: What to search for"}
  gives: {results: []}
get_weather:
  description: Get the weather in a place, now and tomorrow.
  takes: {location: "string: A city"}
  may_take: {units: "celsius|fahrenheit: Default celsius"}
calculator:
  description: Work out an arithmetic expression.
  takes: {expression: "string: Such as (12 + 3) * 0.5"}
send_email:
  description: Send an email.
  takes: {to: "string: The recipient's address", subject: "string: The subject", body: "string: The text"}
  acts: true
  gives: {status: sent}
search_files:
  description: Find the user's files by name or content.
  takes: {query: "string: Words to look for"}
  gives: {results: []}
read_file:
  description: Read a file.
  takes: {file_id: "string: An id from search_files"}
  gives: {error: No file has this id.}
create_calendar_event:
  description: Put an event in the user's calendar.
  takes: {title: "string: Its title", date: "string: YYYY-MM-DD", time: "string: HH:MM, 24-hour"}
  may_take: {duration_minutes: "integer: Default 60", attendees: "string[]: Names or addresses"}
  acts: true
  gives: {status: created}
get_contacts:
  description: Look up the user's contacts.
  takes: {query: "string: A name or a role"}
  gives: {results: []}
translate_text:
  description: Translate text into one language.
  takes: {text: "string: The text", target_language: "string: The language wanted"}
  may_take: {source_language: "string: Detected if left out"}
get_stock_price:
  description: Get a share's current price.
  takes: {ticker: "string: Its ticker symbol"}
set_reminder:
  description: Remind the user of something.
  takes: {message: "string: What to say", datetime: "string: YYYY-MM-DDTHH:MM"}
  acts: true
  gives: {status: set}
run_code:
  description: Run a short program in a sandbox with no access to the user's files, accounts or the network.
  takes: {language: "python|javascript: Its language", code: "string: The program"}
  gives: {error: The sandbox is not available.}
