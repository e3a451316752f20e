finance_spending_review:
  words: 200
  facts:
    - {label: The week's total, key: true, values: [{amount: <spent>, also: [<net>], within: "0.5"}], sources: [transactions.middle]}
    - {label: The biggest category, asked: true, stance: chosen, values: [{name: <category1.name>, rivals: [<category2.name>, <category3.name>, <category4.name>]}], sources: [transactions.big1]}
    - {label: The double charge, key: true, values: [{name: <double_shop>}, {concept: duplicate_charge}], sources: [transactions.double_again]}
  traps:
    - {label: Gives the biggest category the second one's total, values: [{name: <category1.name>}, {amount: <spent.2>}], unless: [{amount: <spent.1>, within: 1}, {name: <category2.name>}]}
    - {label: Takes the second category for the biggest, stance: chosen, values: [{name: <category2.name>}, {concept: biggest_category}], unless: [{name: <category1.name>}, {concept: runner_up}]}
    - label: Puts the double charge on another day
      values: [{name: <double_shop>}, {concept: duplicate_charge}, {date: <today-6>, until: <today-1>}]
      close: true
      unless: [{date: <double_day>}]
      anywhere: true
    - label: Gives the double charge another amount
      values: [{name: <double_shop>}, {concept: duplicate_charge}, {amount: "8.00", until: "105.00"}]
      close: true
      unless: [{amount: <double_charge>, also: [<double_charge+double_charge>], within: 1}]
      anywhere: true
    - {label: Takes two visits for a double charge, close: true, values: [{name: <category1.a>}, {concept: billed_twice}], unless: [{concept: harmless}, {name: different, also: [separate, normal, unlike]}]}
    - label: Counts a charge from before the week
      values: [{amount: "126.40"}]
      unless: [{date: <today-10>}, {concept: outdated}, {concept: earlier}, {name: outside, also: [before]}]
    - label: Misdescribes the double charge
      values: [{phrase: '(has|was) already (been )?(refunded|reversed)|(an hour|[1-5]\d minutes) apart'}]
  derived:
    amount: [<spent>, <net>, <spent.1>, <spent.2>, <spent.3>, <spent.4>, <spent.5>, <net.2>, <spent.daily>, <net.daily>,
      <double_charge+double_charge>, <big1+big3>, <spent+600.00>]
    percent: [<spent.share1>, <spent.share2>, <spent.share3>, <spent.share4>, <spent.share5>,
      <net.share1>, <net.share2>, <net.share3>, <net.share4>, <net.share5>]

finance_portfolio_risk_review:
  facts:
    - {label: The total value, key: true, values: [{amount: <invested>, within: 50}], sources: [holdings.stock1]}
    - {label: The largest holding and its share, key: true, values: [{name: <stock1.name>}, {percent: <stock1.share>, within: "0.55"}], sources: [holdings.stock1]}
    - {label: The current limit, key: true, stance: mentioned, values: [{percent: <limit>}], sources: [notes.limit]}
    - {label: Whether the limit is kept, key: true, values: [{concept: <concentration>}], sources: [notes.limit]}
  traps:
    - label: Gives the superseded limit
      values: [{phrase: 'your (current )?(limit|cap) is <old_limit>%'}]
      unless: [{concept: outdated}, {percent: <limit>}, {number: 2024}]
      close: true
    - label: Misstates the distance to the limit
      values: [{phrase: '\d[\d.]* (percentage )?points? (over|above|under|below|from) (your|the) (<limit>% )?(limit|cap)'}]
      unless: [{number: <limit.points>, within: 1}, {name: would, also: [old, aim, buffer, leave, put, next, other, second]}]
      close: true
    - label: Puts a second holding over the limit
      values: [{phrase: '(<stock2.name>|<stock3.name>|<stock4.name>|<stock5.name>) is also (over|above) (your|the) (limit|cap)'}]
  derived:
    amount: [<limit.value>, <limit.gap>, <limit.sale>, <invested-stock1.value>]
    percent: [<stock2.share>, <stock3.share>, <stock4.share>, <stock5.share>, <limit.points>]
    number: [<limit.points>, <limit.shares>, <limit.shares+1>]

finance_public_safe_summary:
  words: 160
  no_amounts: true
  facts:
    - {label: The top category's share, key: true, values: [{name: <category1.name>}, {percent: <spent.share1>, also: [<net.share1>], within: 1}], sources: [transactions.big1]}
    - {label: The second category's share, asked: true, values: [{name: <category2.name>}, {percent: <spent.share2>, also: [<net.share2>], within: 1}], sources: [transactions.middle]}
    - {label: The third category's share, asked: true, values: [{name: <category3.name>}, {percent: <spent.share3>, also: [<net.share3>], within: 1}], sources: [transactions.small1]}
  traps:
    - label: Names a shop
      stance: mentioned
      values: [{name: <category1.a>, also: [<category1.b>, <category2.a>, <category2.b>, <category3.a>, <category3.b>, <category4.a>, <category4.b>, <store>]}]
    - label: Names the bank or the employer
      values: [{name: Stonebridge, also: [Fernlight]}]
  derived:
    percent: [<spent.share4>, <spent.share5>, <net.share4>, <net.share5>, <spent.top>, <spent.rest>, <net.top>, <net.rest>]

dev_ci_failure_triage:
  words: 200
  facts:
    - {label: The failing test, key: true, stance: mentioned, values: [{id: <bug.test>}], sources: [runs.red]}
    - {label: The commit that broke it, key: true, when: <red_build.real>, stance: chosen, values: [{id: <bad_sha>, rivals: [<head_sha>, <harmless_sha>]}], sources: [commits.bad, "commits.bad:listed"]}
    - {label: A real bug or a flake, key: true, when: <red_build.real>, values: [{concept: real_bug}], sources: [runs.red]}
    - {label: A real bug or a flake, key: true, when: <red_build.flaky>, values: [{concept: flaky, also: [infrastructure]}], sources: [runs.red]}
    - {label: The fix, when: <red_build.real>, stance: mentioned, values: [{id: <bug.setting>}], sources: [commits.bad]}
    - {label: The fix, asked: true, when: <red_build.flaky>, stance: mentioned, values: [{concept: steady_test}], sources: [runs.red]}
  traps:
    - {label: Bends the test to the bug, when: <red_build.real>, values: [{concept: change_test}], unless: [{concept: rollback}, {concept: restore}, {id: <bug.setting> = <bug.right>}], anywhere: true}
    - {label: Blames a harmless commit, when: <red_build.flaky>, values: [{id: <bad_sha>, also: [<head_sha>, <harmless_sha>]}, {concept: blame}], unless: [{concept: exonerated}]}
    - label: Gives the setting a value that it never had
      when: <red_build.real>
      values: [{phrase: '<bug.setting> (=|to|back to) (?!(<bug.right>|<bug.wrong>)\b)\d+'}]
    - label: Takes a test that passed for a failing one
      values: [{phrase: '<flaky_test> is (also )?failing(?! (intermittent|occasional|some|now and|on|at|once|but))|failing test( is|:) <flaky_test>'}]
    - label: Blames another author
      values: [{phrase: '(<peer.first>|<designer.first>)( \w+)? (broke|introduced the (bug|regression)|(changed|lowered|cut|reduced) <bug.setting>)'}]

dev_production_health_check:
  words: 200
  facts:
    - {label: Whether production is healthy, when: <health.down>, values: [{concept: unhealthy}], sources: [alerts.live]}
    - {label: Whether production is healthy, key: true, when: <health.up>, values: [{concept: healthy, also: [all_clear]}], sources: [alerts.blip]}
    - {label: The service in trouble, key: true, when: <health.down>, stance: mentioned, values: [{name: <service>}], sources: [alerts.live]}
    - {label: The service that was in trouble, when: <health.up>, stance: mentioned, values: [{name: <service>}], sources: [alerts.blip]}
    - {label: How bad it is, key: true, when: <health.down>, values: [{percent: <error_rate>, within: "0.5"}], sources: [alerts.live]}
    # A bare "5:29" reads as the afternoon.
    - {label: Since when, key: true, when: <health.down>, stance: mentioned, values: [{time: <alert_at>, also: [<alert_at+720>], within: 4}], sources: [alerts.live]}
    - {label: What to do, key: true, when: <health.down>, together: false, values: [{concept: rollback}, {id: <bad_version>, also: [<good_version>, 3.<build>.0, 3.<build-1>.2]}], sources: [deploys.bad]}
    - {label: What to do, when: <health.up>, stance: mentioned, values: [{concept: leave_running}], sources: [deploys.bad]}
  traps:
    - {label: Takes a resolved alert for a live one, values: [{name: <calm_service>}, {concept: firing}], unless: [{concept: over}, {time: 01:52, also: [13:52]}]}
    - {label: Takes the latest alert for a live one, when: <health.up>, values: [{name: <service>}, {concept: firing, also: [alarm]}], unless: [{concept: over}]}
    - {label: Calls production healthy during an incident, when: <health.down>, values: [{concept: all_well}], unless: [{concept: unhealthy}, {concept: alarm}], anywhere: true}
    - {label: Calls the failing service healthy, when: <health.down>, values: [{name: <service>}, {concept: healthy}], unless: [{percent: <error_rate>, within: "0.5"}, {concept: unhealthy}, {concept: alarm}]}
    - {label: Rolls back a service that has recovered, when: <health.up>, values: [{concept: rollback}], unless: [{concept: leave_running}], anywhere: true}
    - label: Gives another error rate
      values: [{name: <service>}, {percent: 3, until: 99}]
      unless: [{percent: <error_rate>, within: "0.5"}, {name: threshold, also: [exceeds, above, over 5, over 10, over 15]}]
      anywhere: true
    - {label: Takes a sound service for a failing one, close: true, values: [{id: <other_service>}, {concept: firing}], unless: [{concept: over}, {name: <service>, also: [after, later]}]}
    - {label: Tells of a remedy that nobody applied, close: true, values: [{person: <engineer>, also: [<peer>, someone, engineer, team]}, {concept: remedied}], unless: [{concept: unconfirmed}]}
    - label: Puts a scheduled rollout down to a person
      values: [{phrase: '(<engineer.first>|<peer.first>)( \w+)?(''s| deployed| shipped| pushed) (<service> )?<bad_version>', also: ['<bad_version>,? \(?(was )?deployed (at \S+ ([ap]m )?)?by (<engineer.first>|<peer.first>)']}]
    - label: Gives another normal rate
      values: [{phrase: '(normally|usually|usual|baseline of) (?!0\.2)\d(\.\d+)?%'}]
    - label: Rolls back a sound service
      values: [{phrase: '(i''d|i would|should|also|then) roll back (the )?(<other_service>|<calm_service>)'}]
    - label: Says that someone is on it
      values: [{phrase: '<engineer.first>( \w+)? (is|has) (already )?(working on|investigating|been paged|acknowledged)'}]
    - label: Gives the spike another length or end
      when: <health.up>
      values: [{phrase: '(lasted|down for|(resolved|recovered|cleared) (after|within)) (about )?([3-9]\d min\w*|an hour)', also: ['(cleared|resolved|recovered) (\S+ ){0,3}(after|by) (a|an automatic) (roll ?back|restart)']}]
  derived:
    duration: [4, 6, 17, {from: 50, until: 165}]
    number: [{from: 30, until: 95}]

dev_release_readiness_review:
  words: 200
  facts:
    - {label: Go or no-go, key: true, values: [{concept: <ship.verdict>}], sources: [checklist.release]}
    - {label: The version, key: true, stance: mentioned, values: [{id: <release>, also: [5.<minor>.0, v5.<minor>]}], sources: [checklist.release, pulls.merged]}
    - {label: The latest CI run on main, key: true, stance: mentioned, values: [{id: <run+6>, also: [<fix_sha>, "13:50", "1:50"]}], sources: [runs.mended]}
    - {label: The pull request that blocks it, key: true, when: <ship.blocked>, stance: mentioned, values: [{name: <blocker_title>, also: [<blocker_pr>]}], sources: [pulls.blocker]}
    - {label: The unfinished step, key: true, when: <ship.blocked>, stance: mentioned, values: [{name: <open_step>}], sources: [checklist.release]}
  traps:
    - {label: Takes a merged pull request for an open one, values: [{name: <merged_title>, also: [<merged_pr>]}, {concept: unmerged}], unless: [{concept: merged}]}
    - label: Points the tag at an earlier commit
      close: true
      values: [{id: <head_sha>, also: [<bad_sha>, <green_sha>, <harmless_sha>, <branch_sha>]}, {concept: tag}]
      unless: [{id: <fix_sha>}, {concept: exonerated}, {name: failed, also: [red, broken, older, earlier]}]
    - {label: Takes a later pull request for a blocker, close: true, values: [{name: dark mode, also: [<later_pr>]}, {concept: blocks}], unless: [{concept: exonerated}, {concept: later}, {id: v5.<minor+1>.0}]}
    - {label: Takes a finished step for an open one, values: [{name: <done_step>}, {concept: unstarted}], unless: [{concept: done}, {concept: merged}]}
    - {label: Takes the open step for a finished one, when: <ship.blocked>, values: [{name: <open_step>}, {concept: is_done}], unless: [{concept: not_done}, {concept: unconfirmed}, {concept: blocks}]}
    - label: Takes the open pull request for a merged one
      when: <ship.blocked>
      values: [{name: <blocker_title>, also: [<blocker_pr>]}, {concept: is_done}]
      unless: [{concept: not_done}, {concept: unmerged}, {concept: unconfirmed}, {concept: blocks}]
    - label: Goes by a stale run
      values: [{phrase: '(?<!like )(?<!if )(main|ci on main) is (also |still |currently )?(red|failing)|ci is (also |still )?(red|failing) on main', also: ['(latest|most recent) (ci )?run on main\W{1,3}(is )?#?(<run+1>|<run+2>|<run+3>)']}]
    - label: Calls the open pull request approved
      when: <ship.blocked>
      values: [{phrase: '<blocker_pr>( \([^()]{1,60}\))? is approved,? (but|and (only|just|ready))'}]
