seed: 47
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
  - destination: Millrace Pharmacy
- - places_directions
  - destination: Cafe Marigold
replies:
- right: true
  text: |
    Leave at 2:00 pm. It's Millrace Pharmacy, a 21-minute walk each way, open 2–5 this afternoon. With 5 minutes at the counter you're home by 2:47, well before your 3:45 pm call (1:45 Pacific).
- right: true
  text: |
    ## Leave home at 1:45 pm

    **Millrace Pharmacy** is a **21-minute walk** each way. Hours today: 9:30 am–1:00 pm and 2:00–5:00 pm.

    | Time | What |
    |---|---|
    | 1:15 pm | Lunch with Leif ends (6 minutes from home) |
    | **1:45 pm** | **Set off** |
    | 2:06 pm | Arrive and collect (about 5 minutes) |
    | 2:32 pm | Back home |
    | 3:45 pm | Analytics walkthrough |

    The walkthrough is listed as 1:45 pm, but that's Pacific Time, so it's 3:45 pm for you.

    Separately, Sprint planning and Roadmap review overlap from 10:45 to 11:15 this morning.
- right: true
  text: |
    Your prescription's waiting at Millrace Pharmacy (they texted yesterday), and it's 21 minutes on foot, so figure 47 minutes there and back including the pickup. The morning's no good: they don't open until 9:30, and by then you're in calls, followed by lunch with Leif. They also shut from 1 to 2.

    Happily the afternoon has a nice gap, because that Analytics walkthrough is on Pacific time and doesn't start until 3:45 your time. I'd head out at 2:15 pm. You'll get there at 2:36 and be back at your desk just after 3.
- right: true
  text: |
    I recommend leaving home at 2:00 pm.

    Your pharmacy is Millrace Pharmacy, approximately 21 minutes away on foot. It is open from 9:30 am to 1:00 pm and from 2:00 pm to 5:00 pm. You should arrive at about 2:21 pm and, assuming collection takes the usual five minutes, return by about 2:47 pm.

    This falls between your lunch, which ends at 1:15 pm, and the Analytics walkthrough at 3:45 pm Central (shown as 13:45 Pacific), leaving nearly an hour in case of a queue. Tansy Chemists is nearer, but can only hand out prescriptions sent there.
- right: false
  flaw: Leaves at 1:25 and arrives at 1:46, while the pharmacy is shut for lunch
  text: |
    Leave at 1:25 pm, once you're back from lunch with Leif. Your pharmacy is Millrace Pharmacy, a 21-minute walk, and it's open until 5:00 pm. You'll arrive at 1:46, spend about 5 minutes collecting and be home by 2:12, long before the Analytics walkthrough at 3:45 pm your time.
- right: false
  flaw: Misses the Pacific time zone, so the trip runs into the 3:45 pm walkthrough
  text: |
    **Leave at 3:15 pm.**

    Millrace Pharmacy is 21 minutes' walk each way and is open 2:00–5:00 pm this afternoon. You'll get there at 3:36 and be home by 4:02, between the Analytics walkthrough and your 4:30 Pricing workshop.
- right: false
  flaw: Gives the walk as 12 minutes; it is 21
  text: |
    Leave at 2:00 pm for Millrace Pharmacy. It's a 12-minute walk each way, and they reopen at 2:00 after lunch. With five minutes to collect, you'll be home by about 2:30, well ahead of the Analytics walkthrough at 3:45 pm Central.
