seed: 11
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
    Leave at 11:00 am. Corrigan Drugs is a 24-minute walk each way and open 11–5. With 5 minutes at the counter you're home at 11:53, ahead of your 12:30 lunch.
- right: true
  text: |
    ## Leave at 10:45 am

    **Pharmacy:** Corrigan Drugs, open 11:00 am–5:00 pm today
    **Walk:** 24 minutes each way (53 minutes in all, with the pickup)

    | Time | Step |
    |---|---|
    | 10:00 | Hiring sync ends |
    | **10:45** | **Leave home** |
    | 11:09 | Arrive and collect (about 5 min) |
    | 11:14 | Start back |
    | 11:38 | Home |
    | 12:24 | Set off for 12:30 lunch with Mateo at Cafe Marigold |

    The Pricing workshop shows as 11:00, but that's Pacific: it's 2:00 pm for you. No afternoon gap is long enough before they close.
- right: true
  text: |
    It's Corrigan Drugs, and they texted yesterday to say it's ready. It's a bit of a hike at 24 minutes each way, and they don't open until 11, so going before work is out. The afternoon is too chopped up, and they shut at 5, before your last meeting ends.

    That leaves the gap between Hiring sync and lunch. Head out at 10:40 and you'll get there at 11:04, spend five minutes or so collecting, and be home about 11:33, nearly an hour before you meet Mateo at 12:30. Don't worry about the "11:00" Pricing workshop, since that's Pacific time and starts at 2 for you.
- right: true
  text: |
    I recommend leaving home at 11:00 am.

    Your pharmacy is Corrigan Drugs (Monday to Friday, 11:00–17:00). The walk is approximately 24 minutes in each direction, and collection takes about five, so you should arrive at 11:24 and be back by 11:53. That allows for a modest queue and for the six-minute walk to your 12:30 lunch.

    Please note that the Pricing workshop is listed in Pacific Time and falls at 14:00 Eastern, so it does not conflict. Bellwether Pharmacy is nearer, but can only hand out prescriptions that were sent there.
- right: false
  flaw: Leaving at 10:05 arrives at 10:29, before the pharmacy opens at 11:00
  text: |
    Your pharmacy is Corrigan Drugs, a 24-minute walk each way. Leave at 10:05 am, just after Hiring sync. With five minutes to collect, you'll be home by 10:58, long before your 12:30 lunch with Mateo. They close at 5:00 pm and your afternoon is packed, so the morning is best.
- right: false
  flaw: Reads the Pacific workshop as 11:00 local and sends her at 1:35 pm, so she misses it at 2:00 pm
  text: |
    **Leave at 1:35 pm.** Corrigan Drugs is open 11:00 am–5:00 pm and is 24 minutes' walk each way, plus 5 minutes to collect. The Pricing workshop at 11:00 breaks up your morning, so go after lunch with Mateo. You'll be home at 2:28 pm, in good time for the 3:00 Vendor demo.
- right: false
  flaw: Gives 24 minutes as the round trip; it is each way
  text: |
    Leave at 11:00 am for Corrigan Drugs, which is open from 11 to 5. The walk is 24 minutes there and back, and collecting takes about 5, so you'll be home around 11:30, with an hour to spare before lunch with Mateo.
