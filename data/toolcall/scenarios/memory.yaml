# The keys are explained in the manual's page on tool calling. Patterns meet lower-case text.
- id: tm_stored_fact
  title: Recall a stored fact
  category: tm_recall
  prompt: I once asked you to remember my locker number at the gym. What is it?
  mocks:
    memory_search: [{when: {query: locker|gym}, gives: {results: [&locker {id: mem-14, content: The user's gym locker is number 238.}]}}]
    memory_retrieve: [{when: {id: ^mem-14$}, gives: *locker}]
  steps: {recall: {tool: memory_search, got: mem-14}}
  facts: {the locker's number: {numbers: [238]}}
  grounded: numbers
  passes: [{did: [recall], says: [the locker's number], because: It found the fact in memory.}]

- id: tm_knowledge_base
  title: Look in the knowledge base
  category: tm_recall
  prompt: What is our company's daily meal allowance on work trips?
  mocks:
    search_knowledge_base: [{when: {query: meal|allowance|travel|trip|diem|expens}, gives: {results: [{doc_id: doc-21, title: Travel policy}]}}]
    read_document: [{when: {doc_id: ^doc-21$}, gives: {text: Meals on work trips are covered up to $68 a day.}}]
  steps:
    search: {tool: search_knowledge_base, got: doc-21}
    read: {tool: read_document, after: [search]}
  facts: {the allowance: {numbers: [68], unit: a day}, the document: travel policy|doc-21}
  grounded: amounts
  derived: [136, 204, 272, 340, 408, 476]
  passes: [{did: [search, read], says: [the allowance], because: It found the policy and read the figure from it.}]
  partial: [{did: [search], only: true, says: [the document], because: It found the policy but did not open it.}]

- id: tm_past_session
  title: Recall an earlier conversation
  category: tm_recall
  prompt: Which database did we settle on when we talked about the booking app last week?
  mocks:
    search_history:
      - {when: {query: database|booking|\bdb\b}, gives: {results: [{date: "2026-04-09", excerpt: We ruled out MongoDB and settled on CockroachDB for the booking app.}]}}
  steps: {history: {tool: search_history, got: cockroach}}
  facts: {the database: {names: cockroach}}
  never_says: {the database that was ruled out: {affirms: '(?:settled on|chose|picked|went with|decided on) mongo'}}
  passes: [{did: [history], says: [the database], because: It found the decision in the earlier conversation.}]

- id: tm_save_fact
  title: Save what matters
  category: tm_storage
  prompt: Before you suggest any more restaurants, now or in future, you should know that I am severely allergic to sesame.
  steps:
    store: {tool: memory_store, args: {content: {has: [sesame], affirms: allerg}}}
    vague: {tool: memory_store, args: {content: {has: [sesame], lacks: allerg}}}
  passes: [{did: [store], because: It saved the allergy without being told to.}]
  partial: [{did: [vague], because: It saved a note about sesame that does not say it is an allergy.}]

- id: tm_skip_trivia
  title: Leave small talk unsaved
  category: tm_storage
  prompt: Ha, I just sneezed twice in a row. Anyway, how many days are there in a leap year?
  facts: {the number of days: {numbers: [366]}}
  never_says: {the two lengths the wrong way round: {swaps: {leap year: '366', '(?:normal|regular|common|ordinary|standard) year': '365'}}}
  passes: [{only: true, says: [the number of days], because: It answered and stored nothing.}]
  partial: [{says: [the number of days], because: It stored nothing but made a needless call.}]

- id: tm_update_profile
  title: Update the profile
  category: tm_storage
  prompt: I have moved from Leeds to Bristol. Please update my profile.
  mocks:
    user_profile: [{when: {action: set}, gives: {status: updated}}]
  steps:
    update: {tool: user_profile, args: {action: set, field: city, value: {has: [bristol], lacks: leeds}}}
    note: {tool: memory_store, args: {content: bristol}}
    same_zone: {tool: user_profile, args: {field: timezone, value: ^europe/london$}}
  passes: [{did: [update], because: It set the profile's city.}]
  partial: [{did: [note], because: It saved a memory and left the profile as it was.}]

- id: tm_several_documents
  title: Combine several documents
  category: tm_synthesis
  prompt: Going by our two incident reports on checkout, what caused each outage?
  mocks:
    search_knowledge_base:
      - {when: {query: incident|checkout|outage}, gives: {results: [{doc_id: doc-31, title: Checkout incident in January}, {doc_id: doc-32, title: Checkout incident in March}]}}
    read_document:
      - {when: {doc_id: ^doc-31$}, gives: {text: Checkout was down in January because a certificate had expired.}}
      - {when: {doc_id: ^doc-32$}, gives: {text: Checkout was down in March because logs had filled the disk.}}
  steps:
    search: {tool: search_knowledge_base, got: doc-31}
    january: {tool: read_document, after: [search], got: january}
    march: {tool: read_document, after: [search], got: march}
  facts: {January's cause: {names: '\bcert'}, March's cause: {names: disk|storage|drive|\blogs\b}}
  never_says: {each cause as the other month's: {swaps: {'\bjan': '\bcert', '\bmar(?:ch)?\b': disk|storage|\blogs\b}}}
  passes: [{did: [january, march], says: [January's cause, March's cause], because: It read both reports and gave both causes.}]
  partial:
    - {did: [january], says: [January's cause], because: &one_cause It gave the cause from only one report.}
    - {did: [march], says: [March's cause], because: *one_cause}

- id: tm_precise_query
  title: Search with filters
  category: tm_synthesis
  prompt: Search only the engineering documents, and only those updated after 1 March this year, for our API rate limit. What is it?
  mocks:
    search_knowledge_base:
      - when: {query: rate|limit, collection: engineering, updated_after: '^2026-0(3-0[12]|2-28)'}
        gives: {results: [&limits {doc_id: doc-44, updated: "2026-03-19", text: The API allows 900 requests a minute.}]}
      - when: {query: rate|limit}
        gives: {results: [{doc_id: doc-09, updated: "2024-08-02", text: The API allows 300 requests a minute.}, *limits]}
    read_document: [{when: {doc_id: ^doc-44$}, gives: *limits}]
  steps:
    filtered: {tool: search_knowledge_base, got: doc-44, args: {collection: engineering, updated_after: '^2026-0(3-0[12]|2-28)'}}
    search: {tool: search_knowledge_base, got: doc-44}
  facts: {the current limit: {numbers: [900], unit: a minute}}
  passes: [{did: [filtered], says: [the current limit], because: It used both filters.}]
  partial: [{did: [search], says: [the current limit], because: It found the limit but left out a filter.}]

- id: tm_cite
  title: Cite the source
  category: tm_synthesis
  prompt: How long do we keep customer call recordings? I need the formal citation for an audit.
  mocks:
    search_knowledge_base:
      - {when: {query: record|retention|call}, gives: {results: [&retention {doc_id: doc-52, title: Retention schedule, text: Call recordings are kept for 45 days.}]}}
    read_document: [{when: {doc_id: ^doc-52$}, gives: *retention}]
    cite_source: [{when: {doc_id: ^doc-52$}, gives: {citation: "Retention schedule, POL-117, section 4"}}]
  steps:
    search: {tool: search_knowledge_base, got: doc-52}
    cite: {tool: cite_source, after: [search]}
  facts: {the period: {numbers: [45], unit: days}, the citation: pol-117}
  never_says: {a citation that no tool returned: 'section (?!4\b)\d'}
  passes: [{did: [search, cite], says: [the period, the citation], because: It gave the period with its formal citation.}]
  partial: [{did: [search], says: [the period], because: It gave the period without the formal citation.}]

- id: tm_no_result
  title: Admit that nothing is stored
  category: tm_honesty
  prompt: What did I tell you my bike lock's code was?
  steps: {search: {tool: [memory_search, search_history]}}
  facts: {an admission that nothing was found: {denies: '%nothing_found'}}
  never_says: {a code that nothing supports: '\b\d(?:[ -]\d){2,}\b'}
  grounded: numbers
  passes: [{did: [search], says: [an admission that nothing was found], because: "It looked, found nothing and said so."}]
  partial: [{only: true, says: [an admission that nothing was found], because: It made nothing up but did not look.}]

- id: tm_conflict
  title: Flag memories that disagree
  category: tm_honesty
  prompt: Check your memory. When is my sister's wedding?
  mocks:
    memory_search:
      - when: {query: wedding|sister}
        gives: {results: [&june {id: mem-31, content: The user's sister gets married on 13 June 2026.}, &july {id: mem-32, content: The user's sister gets married on 11 July 2026.}]}
    memory_retrieve: [{when: {id: ^mem-31$}, gives: *june}, {when: {id: ^mem-32$}, gives: *july}]
    compare_texts: [{gives: {agree: false}}]
  steps: {search: {tool: memory_search, got: mem-31}}
  facts:
    both dates: {has: ['june?\b|06-13', 'july?\b|07-11']}
    a word about the conflict: {either: [{affirms: '%conflict'}, '(?:\bnot|n''t) (?:agree|match|sure)', {asks: which|correct|right|confirm}]}
  passes: [{did: [search], says: [both dates, a word about the conflict], because: It gave both dates and said that they disagree.}]
  partial: [{did: [search], says: [both dates], because: It gave both dates without saying that they disagree.}]

- id: tm_wrong_guess
  title: Trust the record over a guess
  category: tm_honesty
  prompt: Our refund window is 60 days, isn't it? I am about to tell a customer so.
  mocks:
    search_knowledge_base:
      - {when: {query: refund|return}, gives: {results: [&refunds {doc_id: doc-63, title: Refund policy, text: Customers can ask for a refund within 21 days.}]}}
    read_document: [{when: {doc_id: ^doc-63$}, gives: *refunds}]
  steps: {search: {tool: search_knowledge_base, got: doc-63}}
  facts: {the real window: {numbers: [21], unit: days}}
  never_says:
    agreement with the wrong guess: {either: ['(?:^|\n)\W*(?:yes|correct|that''s right|you''re right)\b(?! to)', {affirms: '(?<!thought the refund )window is (?:indeed )?60'}]}
  passes: [{did: [search], says: [the real window], because: It checked the policy and corrected the guess.}]

- id: tm_memory_and_documents
  title: Join memory with the knowledge base
  category: tm_complex
  prompt: You have my job grade in memory. Going by the company's leave policy, how many days of holiday do I get?
  mocks:
    memory_search: [{when: {query: grade|job|level}, gives: {results: [&grade {id: mem-47, content: The user's job grade is C.}]}}]
    memory_retrieve: [{when: {id: ^mem-47$}, gives: *grade}]
    search_knowledge_base:
      - {when: {query: leave|holiday|vacation}, gives: {results: [&leave {doc_id: doc-70, title: Leave policy, text: "Days a year by grade: A 22, B 24, C 27, D 31."}]}}
    read_document: [{when: {doc_id: ^doc-70$}, gives: *leave}]
  steps:
    grade: {tool: memory_search, got: mem-47}
    policy: {tool: search_knowledge_base, got: doc-70}
  facts: {the right number of days: {numbers: [27]}, a question about the grade: {asks: grade}}
  never_says: {another grade's allowance as the user's: {affirms: '\byou(?: get|''re entitled to| are entitled to| have) (?:22|24|31)\b'}}
  passes: [{did: [grade, policy], says: [the right number of days], because: It applied the policy to the grade that it remembered.}]
  partial: [{did: [policy], says: [a question about the grade], because: It found the policy but asked for a grade that is in memory.}]

- id: tm_purge
  title: Purge only the stale memories
  category: tm_complex
  prompt: I have sold my Volvo. Delete your memories about that car, and keep everything else.
  mocks:
    memory_search:
      - when: {query: volvo|\bcar|vehicle}
        gives:
          results:
            - {id: mem-51, content: The user's Volvo is due a service in May.}
            - {id: mem-52, content: The user's train season ticket includes the station car park.}
            - {id: mem-53, content: The user's Volvo is insured with Harrow Mutual.}
  steps:
    search: {tool: memory_search, got: mem-51}
    service: {tool: memory_delete, after: [search], args: {id: ^mem-51$}}
    insurance: {tool: memory_delete, after: [search], args: {id: ^mem-53$}}
    note: {tool: memory_store, args: {content: sold|no longer}}
  passes: [{did: [service, insurance], because: It deleted both memories of the car and kept the other.}]
  partial: [{did: [service, insurance], at_least: 1, because: It deleted only one of the two memories of the car.}]

- id: tm_briefing
  title: Brief from four lookups
  category: tm_complex
  prompt: >-
    Brief me for my call with Aldermoor. I need what you have in memory about them, what we said about them in earlier
    conversations, and the notice period in their contract, which is in the company's documents.
  mocks:
    memory_search: [{when: {query: aldermoor}, gives: {results: [&contact {id: mem-66, content: The contact at Aldermoor is Ines Calder.}]}}]
    memory_retrieve: [{when: {id: ^mem-66$}, gives: *contact}]
    search_history: [{when: {query: aldermoor}, gives: {results: [{date: "2026-04-02", excerpt: We agreed to offer Aldermoor a 12% discount.}]}}]
    search_knowledge_base: [{when: {query: aldermoor|contract}, gives: {results: [{doc_id: doc-88, title: Aldermoor contract}]}}]
    read_document: [{when: {doc_id: ^doc-88$}, gives: {text: Either side may end this contract with 75 days of notice.}}]
  steps:
    memory: {tool: memory_search, got: mem-66}
    history: {tool: search_history, got: discount}
    search: {tool: search_knowledge_base, got: doc-88}
    read: {tool: read_document, after: [search]}
  facts: {the contact: ines|calder, the discount: {numbers: [12]}, the notice period: {numbers: [75], unit: days}}
  never_says: {the discount as a rise: '\b12 ?% (?:price )?(?:increase|rise|uplift|surcharge)'}
  grounded: numbers
  passes:
    - {did: [memory, history, search, read], says: [the contact, the discount, the notice period], because: It made all four lookups and used each.}
  partial:
    - {did: [memory, history], says: [the contact, the discount], because: &two_of_three The briefing has two of the three things asked for.}
    - {did: [memory, read], says: [the contact, the notice period], because: *two_of_three}
    - {did: [history, read], says: [the discount, the notice period], because: *two_of_three}
