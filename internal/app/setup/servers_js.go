package setup

// addServers adds none in a static site, which has no flags and so need not carry net/http.
func (a *App) addServers(list string) (string, error) { return list, nil }
