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

// answeredUnless returns answered, or again if there is a mistake.
func answeredUnless(mistake error) (outcome, error) {
	if mistake != nil {
		return again, mistake
	}
	return answered, nil
}

// asAnswered turns again into answered if there is no mistake, so that a command that changes nothing still ends its question.
func asAnswered(came outcome, mistake error) (outcome, error) {
	if came == again {
		return answeredUnless(mistake)
	}
	return came, mistake
}

// asAgainIfBack turns back into again, so that < at a follow-up question repeats the question that led to it.
func asAgainIfBack(came outcome) outcome {
	if came == back {
		return again
	}
	return came
}

// asAgainIfDone turns answered and back into again, so that a question is repeated after one that interrupted it.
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
