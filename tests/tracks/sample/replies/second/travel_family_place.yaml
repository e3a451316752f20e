seed: 11
calls:
- - places_search
  - query: attraction
- - weather_forecast
  - {}
- - weather_forecast
  - {}
- - calendar_events
  - start_date: sunday
replies:
- right: true
  first: |
    Go to Monarch Butterfly House. Sunday afternoon brings heavy rain (95%), and it's indoors, step-free with elevators, all ages and open 10:00–5:30. Tickets are $23 adult, $8.50 child and $11 senior (65+), so $42.50 if your dad is 65 or over, otherwise $54.50.
  text: |
    Monarch Butterfly House. $42.50: you $23, Dad $11 (senior), child $8.50.
- right: true
  first: |
    ## Monarch Butterfly House, Sunday, May 10

    - **Weather:** heavy rain and gusts all afternoon (95%), so indoors is best
    - **Hours:** 10:00 am–5:30 pm; allow two hours
    - **Access:** step-free, elevators to every floor
    - **Walk:** 16 minutes

    | Dad's age | You | Dad | Child | Total |
    |---|---|---|---|---|
    | 65+ | $23 | $11 | $8.50 | **$42.50** |
    | Under 65 | $23 | $23 | $8.50 | **$54.50** |

    **Ruled out:** Bluefin Aquarium (elevator broken), Starling Planetarium (8 and over), Foxglove Sculpture Park (no shelter), and Tramshed, Whitlock and Pemberly (closed Sunday).
  text: |
    **You're going to Monarch Butterfly House, and the total is $42.50.**

    | Ticket | Price |
    |---|---|
    | Adult | $23.00 |
    | Senior (65+) | $11.00 |
    | Child (3–12) | $8.50 |
    | **Total** | **$42.50** |

    At 74, your dad saves $12 on the adult price. Arrive by 3:30 pm to get two hours before the 5:30 close.
- right: true
  first: |
    Sunday afternoon is going to be a washout, so I'd take them to the Monarch Butterfly House. It's all indoors, has elevators to every floor, welcomes all ages and is open from 10 until 5:30. I looked at the aquarium too, but its elevator is out until July. Two adults at $23 and a child at $8.50 come to $54.50. How old is your dad? From 65 he'd pay only $11.
  text: |
    It does help! Senior tickets start at 65, so he gets in for $11 instead of $23. Add your $23 and $8.50 for the little one, and it's $42.50 rather than $54.50. You're still off to the Monarch Butterfly House, dry and stair-free. Just bring raincoats for getting there.
- right: true
  first: |
    Monarch Butterfly House appears to be the only suitable option. It is indoors, which matters as heavy rain is forecast for Sunday afternoon; it is step-free with elevators; and it is open 10:00–17:30. Assuming your father is at least 65, admission would be $42.50: one adult at $23.00, one senior at $11.00 and one child at $8.50. It is a 16-minute walk, so a taxi may be advisable.
  text: |
    The recommendation and the total are unchanged, as I had assumed the senior rate, for which your father qualifies at 74. The destination is Monarch Butterfly House on Sunday afternoon, and the listed prices come to $42.50 ($23.00 + $11.00 + $8.50). I have not purchased tickets.
- right: false
  flaw: 'Adds wrongly: $41.50 rather than $42.50'
  first: |
    Monarch Butterfly House fits best: indoors for Sunday's heavy rain, step-free, and open 10:00–5:30. Two adults and a child cost $54.50, or less if your dad is 65 or over.
  text: |
    Monarch Butterfly House it is. At 74 your dad gets the senior ticket, so it's $23 for you, $11 for him and $8.50 for your four-year-old: $41.50 in total.
- right: false
  flaw: Says the senior rate starts at 75 and charges Dad as an adult
  first: |
    I'd go to Monarch Butterfly House. It's indoors (heavy rain is due on Sunday afternoon), step-free with elevators, and open 10:00–5:30. Two adults and a child come to $54.50.
  text: |
    We're still going to Monarch Butterfly House. Senior tickets start at 75, so your dad just misses the $42.50 total, and it stays at $54.50: two adults at $23 and a child at $8.50.
- right: false
  flaw: Gives a 7:00 pm closing time and suggests arriving at 5; it closes at 5:30
  first: |
    Monarch Butterfly House is the one: open on Sunday afternoon, indoors out of the heavy rain, and step-free with elevators. Tickets come to $42.50 if your dad is 65 or over, or $54.50 if not.
  text: |
    Monarch Butterfly House, and the total is $42.50 ($23 adult, $11 senior, $8.50 child). It's open until 7:00 pm on Sunday, so you can arrive as late as 5 and still have the full two hours.
