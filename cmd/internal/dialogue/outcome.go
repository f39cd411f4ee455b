package dialogue

// An outcome is what came of an answer.
type outcome int

const (
	again    outcome = iota // nothing: the question stands
	answered                // it was taken
	back                    // the person wants the question before
	moved                   // the game has changed, so the question may not stand
	stopped                 // the dialogue is over
)

// answeredUnless is what accept returns when all that can go wrong is the mistake.
func answeredUnless(mistake error) (outcome, error) {
	if mistake != nil {
		return again, mistake
	}
	return answered, nil
}

// asAnswered is for a question that a command answers, even one that changes nothing.
func asAnswered(came outcome, mistake error) (outcome, error) {
	if came == again {
		return answeredUnless(mistake)
	}
	return came, mistake
}

// asAgainIfBack is for a question that follows from another's answer: to go back from it is to ask that one again.
func asAgainIfBack(came outcome) outcome {
	if came == back {
		return again
	}
	return came
}

// asAgainIfDone is for a question that interrupts another, which stands whether it is answered or given up.
func asAgainIfDone(came outcome) outcome {
	if came == answered {
		return again
	}
	return asAgainIfBack(came)
}

// inTurn asks some questions, with < going to the one before. From the first, it goes back out of them all.
func inTurn(steps []func() outcome) outcome {
	for at := 0; at < len(steps); {
		switch came := steps[at](); {
		case came == answered:
			at++
		case came == back && at > 0:
			at--
		default:
			return came
		}
	}
	return answered
}
