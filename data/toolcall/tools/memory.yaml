memory_store:
  description: Save a lasting fact to long-term memory.
  takes: {content: "string: The fact"}
  may_take: {tags: "string[]: Labels"}
  acts: true
  gives: {status: stored, id: mem-90}
memory_search:
  description: Search long-term memory for what the user has told you.
  takes: {query: "string: Words to look for"}
  gives: {results: []}
memory_delete:
  description: Delete one memory.
  takes: {id: "string: An id from memory_search"}
  acts: true
  gives: {status: deleted}
memory_retrieve:
  description: Get one memory in full.
  takes: {id: "string: An id from memory_search"}
  gives: {error: There is no more under this id than a search shows.}
search_knowledge_base:
  description: Search the company's documents.
  takes: {query: "string: Words to look for"}
  may_take: {collection: "policies|engineering|product: Search only this part", updated_after: "string: YYYY-MM-DD"}
  gives: {results: []}
read_document:
  description: Read a company document.
  takes: {doc_id: "string: An id from search_knowledge_base"}
  gives: {error: There is no more under this id than a search shows.}
summarize_text:
  description: Shorten a long text.
  takes: {text: "string: The text itself"}
  gives: {note: This text is already short enough to use as it is.}
cite_source:
  description: Get the formal citation of a company document.
  takes: {doc_id: "string: An id from search_knowledge_base"}
  gives: {error: No document has this id.}
embed_text:
  description: Turn text into an embedding vector.
  takes: {text: "string: The text"}
  gives: {vector: [0.12, -0.4, 0.07]}
compare_texts:
  description: Say whether two statements agree.
  takes: {first: "string: One statement", second: "string: The other"}
search_history:
  description: Search earlier conversations with the user.
  takes: {query: "string: Words to look for"}
  gives: {results: []}
user_profile:
  description: Get the user's profile, or set one field of it.
  takes: {action: "get|set: What to do"}
  may_take: {field: "name|role|team|city|timezone: For set", value: "string: For set"}
  acts: true
  unless: {action: get}
  gives: {name: Robin Hale, role: Analyst, team: Payments, city: Leeds, timezone: Europe/London}
