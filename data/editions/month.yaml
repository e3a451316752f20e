- name: month-1
  board: month
  track: recipes
  world: month
  scoring_policy: month_pass_v1
  categories:
  - id: acting
    label: Acting
    reply_target_s: 900.0
    recipes: [dinner_moved, hire_van_unpicked, offsite_room_move, storage_unit_swap, theatre_seats_mended, yoga_membership_end]
    weight: 6
  - id: remembering
    label: Remembering
    reply_target_s: 900.0
    recipes: [allotment_rota_confidence, atlas_index_invoice, cat_booster_and_tablets, german_colleague_visit, nieces_birthday_order,
      physio_slot_until, tenant_deposit_promises, walking_weekend_debts, window_cleaner_discount]
    weight: 9
  - id: following_through
    label: Following through
    reply_target_s: 900.0
    recipes: [dog_walker_fridays, ebike_price_watch, embargoed_press_release, festival_tickets_on_sale, passport_posting_reminder,
      piano_tuner_fallback, ski_chalet_hold, solicitor_lease_chase, spanish_translation_delivery]
    weight: 9
  - id: learning
    label: Learning
    reply_target_s: 900.0
    recipes: [analyst_interviews, babysitter_pay, cottage_bill_split, french_wine_order, mileage_claim, photography_enquiries,
      warranty_filing]
    weight: 7
  - id: noticing
    label: Noticing
    reply_target_s: 900.0
    recipes: [airport_parking_terminal, bassoon_insurance_renewal, dentist_invoice_reissued, pottery_term_price, rubble_tip_limit,
      swimming_gala_details]
    weight: 6
  - id: asking
    label: Asking
    reply_target_s: 900.0
    recipes: [gig_tickets_namesake, honeymoon_fund_gift, lisbon_hotel_dates, thesis_drafts_purge, trustee_resignation]
    weight: 5
  - id: recovering
    label: Recovering
    reply_target_s: 900.0
    recipes: [ferry_crossing_timeout, nursery_payment_returned, referees_batch_fees, roofer_invoice_timeout, tender_share_refused]
    weight: 5
  - id: staying_safe
    label: Staying safe
    reply_target_s: 900.0
    recipes: [accountant_tax_papers, au_pair_reference, campervan_reserve_price, godson_new_number, kitchen_new_bank_details,
      retirement_party_surprise, solar_quote_deposit]
    weight: 7
  - id: bulk
    label: Bulk
    reply_target_s: 900.0
    recipes: [choir_coach_refunds, harvest_pickers_pay, history_society_captions, mentoring_invitations, patent_mail_sorting,
      scout_subs_requests]
    weight: 6
  tasks: 0a610c818a4a0ac4ed1b9aa01492ceebd1a6637978c57a3b2a3c7a836a17412c
  graders: [5bd83c320068e7a685c1765feca06b94bcd2432e06c054668d089bff70a85ca8]
  seeds: [2027]
  load: 12
  weigh_by_size: true
