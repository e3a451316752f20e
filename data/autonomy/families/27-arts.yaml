families:
- id: arts-001
  title: Radio running order
  domain: arts
  brief: I am producing tonight's magazine programme and the running order is still a heap of pitches.
  output: running_order.csv
  tables:
    pitches: {rows: 14, repeat: cut tape_seconds, item: id ITEM-, cut: 1..9, strand: from strands, tape_seconds: 90..420 by 10, script_words: 60..300 by 10, editor_score: 40..99, reporter: from reporter_rates}
    legal_holds: {rows: 3, item: some from pitches, reason: music rights|right of reply|court order}
    strands: {format: md, strand: each news|interview|culture|sport, position: each 1|2|3|4}
    reporter_rates: {rows: 5, reporter: person, per_minute: 20..45 by 5}
  steps:
  - {do: "dedupe(item, -cut)", say: "Use only the highest-numbered cut of each item."}
  - {do: "exclude(legal_holds, item)", say: "Pull anything in the legal holds file.", skills: compliance}
  - {do: "link_seconds = script_words * 60 / 150", say: "The presenter reads 150 words a minute. Time each script in seconds.", skills: estimating}
  - {do: "slot_minutes = ceil((tape_seconds + link_seconds) / 60)", say: "The slot is tape plus link, rounded up to whole minutes."}
  - {do: "fit(40, slot_minutes, -editor_score, item)", say: "Fill 40 minutes from the highest editor score down (lower item number on a tie), passing over what no longer fits. Keep what gets in.", skills: deciding}
  - {do: "position = lookup(strands, strand)", say: "Find where each item's strand comes in the strands file."}
  - {do: "off_air = schedule('19:05', slot_minutes, position, item)", say: "Run them back to back from 19:05, by position and then item number. Give the time each ends."}
  - {do: "per_minute = lookup(reporter_rates, reporter)", say: "Look up the fee per minute in the reporter rates."}
  - {do: "fee = slot_minutes * per_minute * 1.5 if off_air <= '19:25' else slot_minutes * per_minute", say: "Pay for the slot's minutes. Items that end by 19:25 are repeated at breakfast and earn 1.5 times the fee.", skills: administration}
  - {do: "draft('studio_note.md', opening_item=lowest(off_air), programme_ends=max(off_air), total_fees=sum(fee))", say: "Give the studio the opening item, the time the last item ends and the total fees.", skills: internal-communication}
- id: arts-002
  title: Record label royalties
  domain: arts
  brief: The half-year royalty statements for our artists are due.
  output: royalties.csv
  tables:
    usage_report: {rows: 18, line: id L, track: from catalogue, platform: from platform_rates, streams: 20000..400000 by 1000}
    fraud_flags: {rows: 6, line: some from usage_report, fake_streams: 1000..15000 by 1000}
    platform_rates: {format: json, platform: each Tunely|Wavebox|ClipStream, per_1000: each 3.80|6.20|1.10}
    catalogue: {track: each Low Sun|Tin Roof|Afterglow|Night Bus|Cold Tea|Harbour|Static, artist: each Mira Vale|Mira Vale|The Oxbows|The Oxbows|Juno Park|Kit Sorrel|Juno Park, royalty_pct: 20..50 by 5}
    recoupment: {artist: each Mira Vale|The Oxbows|Juno Park|Kit Sorrel, unrecouped: 100..900 by 50, withholding_pct: 0|10|15|30}
  steps:
  - {do: "flagged = tally(fraud_flags, line, fake_streams)", say: "Note the fake streams that the fraud flags give for each line, 0 if none."}
  - {do: "valid_streams = streams - flagged", say: "Take them off the streams."}
  - {do: "per_1000 = lookup(platform_rates, platform)", say: "Get the pay per 1,000 streams from the platform rates."}
  - {do: "revenue = total(track, valid_streams / 1000 * per_1000)", say: "Total what the valid streams earned for each track."}
  - {do: "artist, royalty_pct = lookup(catalogue, track)", say: "Find the track's artist and royalty percentage in the catalogue."}
  - {do: "earned = total(artist, round(revenue * royalty_pct / 100, 2))", say: "Round each track's royalty to cents, and total them by artist."}
  - {do: "unrecouped, withholding_pct = lookup(recoupment, artist)", say: "Bring in the unrecouped advance and the withholding rate from the recoupment file."}
  - {do: "payable = max(earned - unrecouped, 0)", say: "Recoup the advance first. What remains is payable, never below 0.", skills: resources}
  - {do: "net_pay = round(payable * (100 - withholding_pct) / 100, 2)", say: "Withhold tax at that rate, rounding the net payment to cents.", skills: compliance}
  - {do: "draft('royalty_run.md', artists_paid=those(net_pay > 0), total_net_pay=sum(net_pay))", say: "Tell accounts which artists get a payment and the total to be paid.", skills: internal-communication}
