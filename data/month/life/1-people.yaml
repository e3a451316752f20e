# Contacts and chats. They share a file because a person's `.id` holds only in the file that drew them.
draw:
  team: "[person('Colleague', domain=employer.domain) for each in range(3)] + crowd(4, 'Colleague', employer.domain)"
  techs: crowd(3, 'Colleague, IT', employer.domain)
  porters: crowd(2, 'Colleague, facilities', employer.domain)
  quiz: "[person('Quiz team') for each in range(3)] + crowd(3, 'Quiz team')"
  runners: "[person('Running club') for each in range(2)] + crowd(12, 'Running club')"
  others: crowd(12, '') + crowd(6, 'Quiz, other team')
  namesakes: >-
    [person('Running club', first=team[3].first), person('Colleague', first=quiz[3].first, domain=employer.domain),
    person('', first=runners[2].first)]
  # A message, and after the bar its reply.
  work_talk:
    ["stand-up notes are in the usual place | ta", "{projects[0]} build is green again | what was it? a comma?",
    "third floor printer lives | give it a day", "Lift B is back | I'd got used to the stairs", "wifi fine again here",
    "that stand-up took six minutes | a record", "canteen has new trays | big day", "All-hands slides are up",
    "{projects[1]} demo went fine | nice one", "the big screen had a cable loose all along | of course it did",
    "I was on mute for that whole update | best one yet", "fern by the copier has a new leaf", "morning all | morning",
    "{projects[0]} board is tidied | so much better", "New chairs squeak | mine's more of a groan",
    "canteen queue is out of the door | crumble day", "found the whiteboard pens. all dry", "stapler has turned up",
    "laptop update took 40 mins | mine said 2 mins left for most of that", "{projects[1]} search is quicker today",
    "Test data refreshed overnight | yep, looks right", "dishwasher on 2 is beeping again | it's just lonely"]
  quiz_talk:
    ["Canberra. It was CANBERRA | we know", "fourth again | consistent, at least", "that picture round was criminal",
    "an octopus has three hearts apparently | three more than the quizmaster", "half a point!! | still not over it",
    "I did say Neptune | you said it after we'd handed in", "new quizmaster mumbles | thought it was the speaker",
    "been revising flags | bet it's rivers now", "The table by the fire won again | they have a geography teacher",
    "9/10 on music, 2/10 on sport | the two were guesses", "woke at 3am and remembered it was Millard Fillmore",
    "joker on history was brave | that's one word for it", "the anagram was ORCHESTRA | carthorse! argh",
    "we won crisps | glory at last", "Lake Baikal, for the record | noted for never", "{pub.short} has new pencils",
    "a group of ferrets is a business | no it isn't. is it?", "tie-break was the length of the Severn | nowhere near",
    "our handwriting cost us two points | OUR handwriting?", "tungsten is W. Every single time",
    "league table is up behind the bar | mid-table suits us", "Scotland's animal really is the unicorn | told you"]
  run_talk:
    ["Results are up | well done all", "{between(38, 70)} finishers this morning | good turnout", "muddy one today",
    "PB for {runners[4]}! | brilliant", "headwind both ways somehow | it's always like that by the lake",
    "a spaniel did the whole second lap | and beat me", "Thanks to the marshals | hear hear",
    "stopwatch behaved for once", "that hill has got longer | agreed", "geese on the course again | they own it",
    "photo finish for 12th | it was the elbows"]
  small_talk:
    ["that lighthouse podcast was odd | the foghorn bit!", "saw you on the bus, waved, nothing | sorry! daydreaming",
    "{bakery.short} have repainted | very green isn't it", "absolutely chucking it down | same here",
    "finished the book. butler didn't do it | spoilers", "the Gazette spelt library wrong | ha, saw that",
    "my soup came out grey | they do that", "film was ok, bit long | they all are now", "rainbow over the bridge",
    "got a strike. ONE strike | they all count", "museum whale is smaller than I remembered | it's a porpoise",
    "that song from the music round is stuck in my head | don't", "self checkout thanked me twice | manners",
    "Three buses at once, actually happened | no way", "sky's gone a funny colour | yeah very yellow",
    "series 2 ends on a cliffhanger | course it does", "{cafe.short} spelt my name with a Q | close enough",
    "bread rose this time | congratulations to you both", "they've moved everything round in {shop.short} again",
    "heron's back by the weir | oh good", "sorry, pocket dial | no worries", "library cat was on the local news | fame"]
  # Eleven weeks, with a day or two of each week for each chat, so that no day is silent.
  talk:
    - {for_each: "sample(work_talk, 22)", chat: "@work", said: "{it.split(' | ')}",
      who: "{[each.name for each in sample(team, 2)]}", day: "{day((n - 1) * 7 // 2 - 49)}", hour: "{between(10, 16)}"}
    - {for_each: "sample(quiz_talk, 22)", chat: "@quiz", said: "{it.split(' | ')}",
      who: "{[each.name for each in sample(quiz, 2)]}", hour: "{between(12, 21)}",
      day: "{day((n - 1) // 2 * 7 + n % 2 * 2 - 47)}"}
    - {for_each: "sample(run_talk, 11)", chat: "@run", said: "{it.split(' | ')}",
      who: "{[runners[n % 4].name, runners[5 + n % 6].name]}", day: "{day(7 * n - 51)}", hour: "{between(10, 13)}"}
    - {for_each: "[(each, pick(quiz + runners[:3])) for each in sample(small_talk, 22)]", chat: "{it[1].id}",
      said: "{it[0].split(' | ')}", who: "{[it[1].name, '']}", hour: "{between(12, 21)}",
      day: "{day((n - 1) // 2 * 7 + n % 2 * 5 - 48)}"}
add:
  group:
    - {id: work, name: Third floor, members: ["{[each.id for each in team]}"]}
    - {id: quiz, name: "{pick('Quizzly Bears', 'Les Quizerables')}", members: ["{[each.id for each in quiz]}"]}
    - {id: run, name: "{club}", members: ["{[each.id for each in runners]}"]}
  chat_message:
    - {for_each: talk, at: "{it['day']} {it['hour']}:{between(10, 34)}", chat: "{it['chat']}", from: "{it['who'][0]}",
      text: "{it['said'][0]}"}
    - {for_each: "[each for each in talk if each['said'][1:]]", at: "{it['day']} {it['hour']}:{between(35, 59)}",
      chat: "{it['chat']}", from: "{it['who'][1]}", text: "{it['said'][1]}"}
