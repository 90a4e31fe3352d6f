# Each question and correction of Fox & Chicken, as the history and undo name it.

ask-when = { $when }, { $what }
ask-answered = { $question }: { $answer }

ask-deal = the deal
ask-look = { $actor } has seen the card
ask-pack = the pack
ask-holder = who woke as { $step }
ask-card = the card of { $actor }
ask-next = { $step } (Next)
ask-walk = the walk after { $step }
ask-choice = { $step }
ask-announce = the announcement
ask-accuse = { $actor } accuses
ask-suspects = suspects
ask-counts = votes counted
ask-rest = the rest of the votes
ask-ballot = { $actor } votes
ask-sealed = the sealed ballots
ask-envelope = the ballot of { $actor }
ask-unseal = opening the ballots
ask-pick = the pick of { $actor }
ask-signal = the signal in { $step }
ask-finger = { $actor } accuses
ask-ready = { $actor } is ready to vote
ask-victory = Announcing the winners

ask-leave = Went home
ask-gone = Said to have gone home
ask-put_out = Put out
ask-put_back = Put back
ask-unsilence = Silence lifted
ask-rename = Renamed
ask-replace = Replaced by
ask-reseat = Seats changed
ask-redeal = Redeal
ask-join = Latecomer
ask-order = Order of the steps
ask-rule_dawn = Dawn overruled
ask-rule_vote = Vote overruled
ask-cultist = The Cultist showed the card
ask-end = Game ended, won by
ask-others = the other ballots
