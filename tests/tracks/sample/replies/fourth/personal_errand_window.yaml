seed: 23
calls:
- - profile_get
  - {}
- - calendar_events
  - start_date: today
- - places_search
  - query: pharmacy
- - messages_search
  - query: prescription
- - places_directions
  - destination: Corrigan Drugs
- - places_directions
  - destination: Cafe Marigold
replies:
- right: true
  text: |
    Leave at 10:45 am. Corrigan Drugs is a 25-minute walk each way and open 11–5. With 5 minutes at the counter you're home by 11:40, well before lunch at 12:45.
- right: true
  text: |
    ## Leave at 11:00 am

    **Pharmacy:** Corrigan Drugs, open 11:00 am–5:00 pm today. They texted yesterday to say it's ready.
    **Walk:** 25 minutes each way, so 55 minutes in all with the pickup.

    | Time | What |
    |---|---|
    | 10:15 | Accessibility audit ends |
    | **11:00** | **Leave home** |
    | 11:25 | Arrive and collect (about 5 min) |
    | 11:55 | Back home |
    | 12:45 | Lunch with Priya at Cafe Marigold (6 min from home) |

    The Design critique shows as 11:15, but that's Pacific time, so it's 2:15 pm for you and doesn't get in the way. No afternoon gap is long enough before they close.
- right: true
  text: |
    It's Corrigan Drugs, and it's a fair old walk: 25 minutes there and the same back. They don't open until 11, so going before work is out, and your afternoon is chopped up by calls until after they shut at 5. Luckily you've nothing between the Accessibility audit finishing at 10:15 and lunch with Priya at 12:45 (that 11:15 Design critique is on Pacific time, so it's really 2:15).

    Head out at 10:35 and you'll get there just as the doors open, spend five minutes or so collecting, and be back at your desk around 11:30.
- right: true
  text: |
    I recommend leaving home at 10:50 am.

    Your pharmacy is Corrigan Drugs, listed as open from 11:00 to 17:00 on weekdays. The walk is approximately 25 minutes in each direction and collection typically takes 5 minutes, so you should arrive at 11:15 and return by about 11:45. That leaves an hour in hand before your 12:45 lunch, should there be a queue.

    Please note that the Design critique is entered in Pacific Time and falls at 2:15 pm locally. Tansy Chemists is nearer, but can only hand out prescriptions that were sent there.
- right: false
  flaw: Leaving at 10:15 arrives at 10:40, before the pharmacy opens at 11:00
  text: |
    Your pharmacy is Corrigan Drugs, a 25-minute walk each way.

    **Leave at 10:15 am**, as soon as the Accessibility audit ends. You'll be there at 10:40, collect in about 5 minutes and be home by 11:10, with plenty of time before lunch with Priya at 12:45.
- right: false
  flaw: Misses that the Design critique is in Pacific time (2:15 pm local), so the trip runs over it
  text: |
    Corrigan Drugs is open 11:00 am to 5:00 pm and is 25 minutes away on foot, so you need 55 minutes including the pickup.

    **Leave at 2:00 pm.** Your morning is broken up by the audit and the 11:15 Design critique, but you're clear after lunch. You'll arrive at 2:25 and be home at 2:55, ahead of the 3:15 Hiring sync.
- right: false
  flaw: Says the walk is 15 minutes; it is 25
  text: |
    Leave at 11:00 am. Your pharmacy is Corrigan Drugs (open 11 to 5), a 15-minute walk each way. Allow 5 minutes to collect and you'll be home by 11:35, comfortably before lunch with Priya at 12:45. The Design critique is on Pacific time, so it isn't until 2:15 pm.
