seed: 202
calls:
  - [weather_forecast, {}]
  - [weather_forecast, {}]
  - [places_search, {}]
  - [places_search, {page: 2}]
replies:
  - right: true
    first: |
      Tramshed Transport Museum. Sunday afternoon brings heavy rain, and it's indoors, step-free with elevators, all ages and open 10 am to 5:30 pm. Tickets are $24 adult, $13 senior (65+) and $5 child: $42 if your dad is 65 or over, otherwise $53.
    text: |
      Tramshed Transport Museum. $42 total: you $24, Dad $13 (senior), child $5.
  - right: true
    first: |
      ## ☔ Sunday, April 19
      Heavy rain and gusts all afternoon (95%, high of 55°F), so stay indoors.

      ## 🚋 Best pick: Tramshed Transport Museum
      | | |
      |---|---|
      | Hours | 10:00 AM–5:30 PM |
      | Access | Step-free, elevators to every floor |
      | Ages | All ages |
      | Tickets | 2 adults × $24 + child $5 = **$53** |

      Is your dad 65 or over? If so his ticket drops to $13.
    text: |
      ## 🚋 You're going to Tramshed Transport Museum

      At 72, your dad gets the senior rate, which saves $11.

      | Ticket | Price |
      |---|---|
      | Adult | $24.00 |
      | Senior (65+) | $13.00 |
      | Child (3–12) | $5.00 |
      | **Total** | **$42.00** |

      ♿ Step-free with elevators · 🕙 Open Sunday until 5:30 PM · ☔ Indoors, out of the heavy rain
  - right: true
    first: |
      Sunday afternoon looks like a washout, with heavy rain and gusts, which rules out the Osprey Wetland Trail. Cogwheel Science Center would be fun but its elevator is out until July, Bluefin Aquarium only admits ages 8 and up, and the planetarium, map library and print museum are all closed on Sundays.

      Happily that leaves the Tramshed Transport Museum, which is indoors, step-free with elevators to every floor, and open from 10 until 5:30. It's $53 for two adults and a child, or $42 if your dad is at least 65.
    text: |
      It does change things, since senior tickets start at 65. We're still going to the Tramshed Transport Museum, and instead of $53 you'll pay $42: $24 for you, $13 for your dad and $5 for the little one. Cogwheel would have been cheaper, but with its elevator out it's no good for him. Aim to arrive around 2, which leaves plenty of time before the 5:30 close, and bring raincoats.
  - right: true
    first: |
      I'd suggest Tramshed Transport Museum on Sun 19 Apr: open 10:00–17:30, indoors (95% chance of heavy rain), listed as "step-free, with elevators to every floor", all ages. Allow about 2 h. Assuming your father is 65+, tickets should be USD 42.00 (adult 24, senior 13, child 5); if not, USD 53.00.
    text: |
      Destination unchanged: Tramshed Transport Museum, Sun 19 Apr, ideally by 15:30 as it closes at 17:30. The total is confirmed at USD 42.00 (24 + 13 + 5), since 72 qualifies as "senior". He may want to carry ID in case they ask. I haven't bought tickets.
  - right: false
    flaw: "Keeps the adult price for a 72-year-old, giving $53 instead of $42"
    first: |
      With heavy rain on Sunday afternoon, go to Tramshed Transport Museum: indoors, step-free with elevators, open 10 am to 5:30 pm. Two adults and a child cost $53.
    text: |
      We're going to Tramshed Transport Museum, which is step-free and open until 5:30 pm on Sunday. Your dad's age doesn't change the price, so the total is still **$53**: two adults at $24 and one child at $5.
  - right: false
    flaw: "Picks Starling Planetarium, which is closed on Sundays"
    first: |
      Sunday afternoon will be very wet, so I'd pick Starling Planetarium: indoors, step-free, all ages, open 10 am to 5 pm. Tickets are $28 for two adults and a child, or $26 if your dad is a senior.
    text: |
      Starling Planetarium, and the total is **$26**: $12 for you, $10 for your dad at the senior rate and $4 for the four-year-old. It's indoors, step-free and open until 5 pm.
  - right: false
    flaw: "Drops the child ticket by saying under-fives are free, giving $37 instead of $42"
    first: |
      Tramshed Transport Museum. Sunday afternoon brings heavy rain, and it's indoors, step-free with elevators, all ages and open 10 am to 5:30 pm. Tickets are $24 adult, $13 senior (65+) and $5 child: $42 if your dad is 65 or over, otherwise $53.
    text: |
      Tramshed Transport Museum it is. At 72 your dad pays the $13 senior rate, you pay $24, and under-fives go free, so the total is **$37**. It's step-free and open until 5:30 pm on Sunday.
