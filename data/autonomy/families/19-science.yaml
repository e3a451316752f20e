families:
- id: sci-001
  title: Nitrate results for the river survey
  domain: science
  brief: The spectrophotometer run for this month's river samples is back from the bench.
  output: nitrate.csv
  tables:
    readings: {rows: 17, sample: id S-, site: from sites, batch: from calibration, collected: 2026-04-06..2026-04-08, analysed: 2026-04-08..2026-04-10, absorbance: 0.120..0.880, dilution: 1|1|2|5}
    calibration: {format: json, batch: each run A|run B|run C, blank: 0.010..0.045, slope: 0.070..0.095}
    sites: {site: each Mill Weir|Ash Brook|Outfall|Long Reach|Ford Lane, limit: 8..16}
  steps:
  - {do: "keep(gap(collected, analysed) <= 2)", say: "Discard samples analysed more than 2 days after collection. They are past the holding time.", skills: compliance}
  - {do: "blank, slope = lookup(calibration, batch)", say: "Take the batch's blank and slope from the calibration."}
  - {do: "net_absorbance = absorbance - blank", say: "Subtract the blank from the absorbance."}
  - {do: "in_vial = round(net_absorbance / slope, 2)", say: "Divide by the slope for mg/L in the vial, rounded to 2 decimals.", skills: analyzing}
  - {do: "nitrate = in_vial * dilution", say: "Multiply by the dilution factor for the concentration in the river."}
  - {do: "nitrate_sum, samples = total(site, nitrate, 1)", say: "For each site, sum the concentrations and count the samples."}
  - {do: "site_mean = round(nitrate_sum / samples, 1)", say: "Give the site's mean, rounded to 1 decimal.", skills: analyzing}
  - {do: "limit = lookup(sites, site)", say: "Look up its permitted level in the sites file."}
  - {do: "excess = site_mean - limit", say: "Show how far the mean is above the limit, negative if below.", skills: monitoring}
  - {do: "draft('agency_report.md', sites_in_breach=those(excess > 0), worst_site=highest(excess), worst_excess=max(excess))", say: "Report to the river agency the sites above their limit, the one furthest above and by how much.", skills: interpreting external-communication}
- id: sci-002
  title: Wellbeing survey weighting
  domain: science
  brief: Fieldwork for the wellbeing survey has closed and the responses need cleaning and weighting.
  output: survey.json
  tables:
    responses: {rows: 20, repeat: submitted q1 q2, respondent: id R, submitted: 2026-02-01..2026-02-27, region: from last_wave, age: 18..79, seconds: 60..420 by 10, q1: 1..5, q2: 1..5, q3: 1..5}
    age_weights: {format: md, age_from: each 18|35|55, weight: each 1.4|1.0|0.7}
    last_wave: {region: each North|Coast|Valley|Metro, previous: 8.00..10.00}
  steps:
  - {do: "dedupe(respondent, submitted)", say: "Some people answered twice. Keep their earliest submission."}
  - {do: "keep(seconds >= 120)", say: "Remove speeders who took under 120 seconds.", skills: judging}
  - {do: "q2_reversed = 6 - q2", say: "Item q2 is worded negatively. Reverse it as 6 minus the answer."}
  - {do: "scale_score = q2_reversed + q1 + q3", say: "Score the scale as q1 + reversed q2 + q3."}
  - {do: "weight = band(age_weights, age)", say: "Weight each respondent by the highest row of the age weights that their age reaches."}
  - {do: "weighted_sum, weight_sum = total(region, scale_score * weight, weight)", say: "By region, sum score x weight, and sum the weights."}
  - {do: "wellbeing = round(weighted_sum / weight_sum, 2)", say: "Compute the weighted mean, rounded to 2 decimals.", skills: analyzing}
  - {do: "previous = lookup(last_wave, region)", say: "Fetch the region's figure from the last wave."}
  - {do: "shift = wellbeing - previous", say: "Give the change since then, negative for a fall.", skills: analyzing}
  - {do: "draft('headline.md', regions_down=those(shift < 0), largest_fall_in=lowest(shift), top_wellbeing=max(wellbeing))", say: "Write the headline findings for the funder, giving the regions that fell, the one that fell most and the highest weighted mean.", skills: interpreting}
