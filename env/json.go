package env

// MarshalJSON always fails, since JSON cannot hold a batch's options and reward.
// Store its games, or its seed and the actions.
func (Batch) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails, as [Batch.MarshalJSON] does.
func (*Batch) UnmarshalJSON([]byte) error { return errNoJSON }

// MarshalJSON always fails, as [Batch.MarshalJSON] does.
func (ArenaBatch) MarshalJSON() ([]byte, error) { return nil, errNoJSON }

// UnmarshalJSON always fails, as [Batch.MarshalJSON] does.
func (*ArenaBatch) UnmarshalJSON([]byte) error { return errNoJSON }

var errNoJSON = invalidf("a batch has no JSON form: store its games, or its seed and the actions")
