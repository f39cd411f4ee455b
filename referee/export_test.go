package referee

// Used returns the share of the allowance that has been spent.
func (e *Effort) Used() float64 { return float64(e.steps) / maxSteps }
