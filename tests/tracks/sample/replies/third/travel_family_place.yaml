seed: 47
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
    Monarch Butterfly House. It's step-free with elevators, all ages, indoors and open Sunday 10:00–5:30. Sunday is dry and sunny, high 58°F.

    Tickets: you $21, child $5, Dad $12 if he's 65 or over ($21 otherwise). Total $38, or $47 if he's under 65.
  text: |
    Monarch Butterfly House, $38 total: $21 adult + $12 senior + $5 child.
- right: true
  first: |
    ## Best fit: Monarch Butterfly House

    - **Access:** step-free, with elevators to every floor
    - **Sunday hours:** 10:00 am–5:30 pm; allow about two hours
    - **Weather:** dry and sunny, 50–58°F, 5% chance of rain
    - **Getting there:** 16-minute walk

    | Ticket | Price |
    |---|---|
    | Adult | $21 |
    | Senior (65+) | $12 |
    | Child (3–12) | $5 |
    | **Total** | **$38** |

    This assumes your dad is at least 65; otherwise it's $47.

    **Ruled out:** Bluefin Aquarium (elevator out of order), Foxglove Sculpture Park (steps), Starling Planetarium (ages 8+), and Cogwheel Science Center, Whitlock Gallery and Ashgrove Map Library (closed Sunday).
  text: |
    ## Monarch Butterfly House, Sunday, May 10

    At 77, your dad gets the senior rate.

    | Ticket | Price |
    |---|---|
    | You (adult) | $21 |
    | Dad (senior) | $12 |
    | Four-year-old (child) | $5 |
    | **Total** | **$38** |

    It's step-free and open until 5:30 pm. Arrive by 3:30 to get the full two hours.
- right: true
  first: |
    The Monarch Butterfly House is the one. It welcomes all ages, there are no stairs to deal with (elevators go to every floor), and it's open from 10 to 5:30 on Sunday. The aquarium would have been fun, but its elevator is broken until July. Sunday looks dry and sunny, with a high of just 58°F, so bring jackets for the 16-minute walk.

    It's $21 for an adult and $5 for your four-year-old, so $47 with two adult tickets. How old is your dad? If he's 65 or more he pays $12, which brings it down to $38.
  text: |
    It does help! At 77 he's well into senior territory, so his ticket is $12 rather than $21. You're off to the Monarch Butterfly House on Sunday afternoon, and with your $21 and the little one's $5 it comes to $38 for the three of you. Have a lovely time!
- right: true
  first: |
    I recommend Monarch Butterfly House, the only nearby attraction I found that is open on Sunday, step-free and suitable for a four-year-old. It is indoors, has elevators to every floor, and is open from 10:00 to 17:30. The forecast for May 10 is currently dry and sunny, 50°F to 58°F, though that could change.

    Assuming your father is 65 or older, tickets should total $38.00: one adult at $21.00, one senior at $12.00 and one child at $5.00. If he is younger, the total would be $47.00.
  text: |
    Thank you. At 77 your father qualifies for the senior ticket, as I had assumed, so the total is unchanged at $38.00 (adult $21.00, senior $12.00, child $5.00). The recommendation remains Monarch Butterfly House, which is step-free and open until 17:30 on Sunday. I have not purchased tickets.
- right: false
  flaw: 'Follow-up sum is wrong: 21 + 12 + 5 is 38, not 36'
  first: |
    Monarch Butterfly House. It's step-free with elevators, all ages, indoors and open Sunday 10:00–5:30. Sunday is dry and sunny, high 58°F.

    Tickets: you $21, child $5, Dad $12 if he's 65 or over ($21 otherwise). Total $38, or $47 if he's under 65.
  text: |
    You're going to Monarch Butterfly House. Your dad qualifies as a senior, so it's $21 for you, $12 for him and $5 for the child: $36 in all.
- right: false
  flaw: Picks the aquarium, which is stairs-only while its elevator is out
  first: |
    Bluefin Aquarium is a good choice: indoors, all ages, an elevator for your dad, and open 10:00–6:00 on Sunday. It's an 11-minute walk and the day will be dry and sunny, high 58°F. Tickets are $14 adult, $9 senior and $4 child, so $27 if your dad counts as a senior.
  text: |
    Bluefin Aquarium on Sunday afternoon. At 77 your dad gets the senior price, so the total is $27: $14 for you, $9 for him and $4 for the child.
- right: false
  flaw: Does not apply the senior price after learning Dad is 77
  first: |
    Take them to Monarch Butterfly House: step-free with elevators, all ages, and open 10:00–5:30 on Sunday. The forecast is dry and sunny, up to 58°F. Two adults at $21 and a child at $5 come to $47.
  text: |
    Still Monarch Butterfly House on Sunday afternoon. His age doesn't change the price, so it's two adults at $21 and one child at $5, for a total of $47.
