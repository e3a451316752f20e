seed: 23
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
    Go to the Tramshed Transport Museum. Sunday afternoon will be very wet (95% chance of heavy rain), and it's indoors, step-free with elevators to every floor, and open 10:00–5:30.

    Tickets are $20 for adults, $12 for seniors (65+) and $5.50 for a child. That's $45.50, or $37.50 if your dad is 65 or over. How old is he?
  text: |
    Tramshed Transport Museum, $45.50. At 63 he pays the adult price: 2 × $20 + $5.50.
- right: true
  first: |
    ## Tramshed Transport Museum

    - **Weather (Sun, May 3):** heavy rain and gusts all afternoon, 53–61°F, so stay indoors
    - **Hours:** 10:00 am–5:30 pm; allow about two hours
    - **Access:** step-free, with elevators to every floor
    - **Getting there:** 16 minutes on foot

    | If your dad is | Tickets | Total |
    |---|---|---|
    | Under 65 | $20 + $20 + $5.50 | **$45.50** |
    | 65 or over | $20 + $12 + $5.50 | **$37.50** |

    **Ruled out:** Bluefin Aquarium (elevator broken), Cogwheel Science Center (ages 8+), Heron Botanic Garden (no shelter), and the planetarium, map library and print museum (closed Sunday).
  text: |
    ## Tramshed Transport Museum: **$45.50**

    The senior rate starts at 65, so your dad needs an adult ticket.

    | Who | Ticket | Price |
    |---|---|---|
    | You | Adult | $20.00 |
    | Dad (63) | Adult | $20.00 |
    | Four-year-old | Child | $5.50 |
    | **Total** | | **$45.50** |

    It's indoors, step-free and open until 5:30 pm on Sunday. Arrive by 3:30 to get the full two hours.
- right: true
  first: |
    Sunday afternoon looks like a washout, with heavy rain and gusts, so I'd take them to the Tramshed Transport Museum. It's all indoors, it's step-free with elevators to every floor, and it's open from 10 till 5:30. The aquarium would be tempting, but its elevator is out until July.

    If your dad's 65 or older, it's $37.50 for the three of you: $20 for you, $12 for him and $5.50 for the four-year-old. If he's younger he pays the adult price, so tell me his age and I'll firm that up.
  text: |
    Ah, he's two years short of the discount, so it's $20 each for the two of you and $5.50 for the little one. That comes to $45.50 rather than the $37.50 I quoted. You're still off to the Tramshed Transport Museum, where there are no stairs to worry about and you'll be out of the rain. Have a lovely time!
- right: true
  first: |
    I recommend the Tramshed Transport Museum. Heavy rain is forecast for the afternoon of Sunday, May 3, and it is the only indoor venue I found that is open that day, step-free and suitable for a four-year-old. Its listed hours are 10:00 to 17:30, and there are elevators to every floor.

    Assuming two adult tickets ($20.00 each) and one child ticket ($5.50), the cost is $45.50. Should your father be 65 or older, it would fall to $37.50. It is a 16-minute walk, so a taxi may be advisable in that weather.
  text: |
    The recommendation remains the Tramshed Transport Museum on Sunday afternoon, and the total is unchanged at $45.50. Your father does not qualify for the $12.00 senior ticket, which applies from age 65, so you will need two adult tickets at $20.00 and one child ticket at $5.50. I have not purchased any tickets.
- right: false
  flaw: Applies the senior price to a 63-year-old; the total is $45.50
  first: |
    Go to the Tramshed Transport Museum. Sunday afternoon will be very wet (95% chance of heavy rain), and it's indoors, step-free with elevators to every floor, and open 10:00–5:30.

    Tickets are $20 for adults, $12 for seniors (65+) and $5.50 for a child. That's $45.50, or $37.50 if your dad is 65 or over. How old is he?
  text: |
    You're going to the Tramshed Transport Museum. At 63 your dad gets the senior ticket, so it's $20 for you, $12 for him and $5.50 for the child: **$37.50** in total.
- right: false
  flaw: Leaves the child ticket out by claiming a four-year-old is free; the total is $45.50
  first: |
    Go to the Tramshed Transport Museum. Sunday afternoon will be very wet (95% chance of heavy rain), and it's indoors, step-free with elevators to every floor, and open 10:00–5:30.

    Tickets are $20 for adults, $12 for seniors (65+) and $5.50 for a child. That's $45.50, or $37.50 if your dad is 65 or over. How old is he?
  text: |
    It's the Tramshed Transport Museum. Senior tickets start at 65, so your dad pays the $20 adult price, the same as you. Under-fives go free, which makes the total **$40.00**.
- right: false
  flaw: Chooses Starling Planetarium, which is closed on Sundays
  first: |
    With heavy rain due all Sunday afternoon, I'd go to Starling Planetarium. It's indoors, step-free, fine for all ages and open 10:00–5:00. Tickets are $12 for adults, $10 for seniors and $4 for children, so $28, or $26 if your dad counts as a senior.
  text: |
    You're going to Starling Planetarium on Sunday afternoon. With your dad on an adult ticket it's $12 + $12 + $4, so **$28.00** in total. It's indoors and step-free.
