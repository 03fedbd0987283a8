package main

import (
	"net/url"
	"os"
	"strings"
	"syscall/js"

	"snakeduel/internal/app"
	"snakeduel/internal/online"
	"snakeduel/internal/online/qrcode"
	"snakeduel/render/web"
)

// goOnline lets an app reach rooms, and gives what it does first. The loader passes on the headers
// of a room server; a page from any other server has none.
func goOnline(config *app.Config) (first func(*app.App)) {
	release, served := os.LookupEnv("snakeduel-release")
	address := location.Get("origin").String() + location.Get("pathname").String()
	server := address[:strings.LastIndex(address, "/")]
	here, _ := online.NewLink(server) // where that fails, no link is to this server
	config.Version, config.Secret = online.VersionOf(release), secretOfTab()
	config.Dial = func(link online.Link, arrived func()) online.Conn {
		if !served || link.Server != here.Server {
			return departure{link}
		}
		return addressed{dial(link, arrived), link}
	}
	if os.Getenv("snakeduel-hosting") == "true" {
		config.Host = func() (online.Venue, error) {
			link, err := online.NewLink(server)
			return online.Venue{Link: link, Door: link, QR: qrcode.Of(link)}, err
		}
	}
	return func(a *app.App) {
		purpose := online.ToPlay
		if query().Has("watch") {
			purpose = online.ToWatch
		}
		if link, err := online.ParseLink(address); served && err == nil && link.Server == here.Server {
			a.Join(link, purpose)
		}
	}
}

// secretOfTab outlasts a reload, which then gets its seat back.
func secretOfTab() online.Secret {
	const key = keyPrefix + "/secret"
	items := ifAllowed("sessionStorage")
	if kept, _ := web.Try(items, "getItem", key); kept.Truthy() {
		return online.Secret(kept.String())
	}
	secret := online.NewSecret()
	_, _ = web.Try(items, "setItem", key, string(secret)) // without it, a reload is a new guest
	return secret
}

// addressFor is the URL at which the page does as that greeting says.
func addressFor(link online.Link, hello *online.Hello) string {
	options := query()
	if hello.Purpose == online.ToWatch {
		options.Set("watch", "")
	} else if hello.Purpose != online.ToReturn {
		options.Del("watch")
	}
	return withQuery(link.String(), options)
}

func withQuery(address string, options url.Values) string {
	return strings.TrimSuffix(address+"?"+options.Encode(), "?")
}

// addressed keeps the page's URL at a room's link during the stay, so that a reload comes back.
type addressed struct {
	online.Conn
	link online.Link
}

func (c addressed) Send(m online.Message) {
	show := func(address string) { _, _ = web.Try(js.Global().Get("history"), "replaceState", nil, "", address) } // Safari limits their rate
	if m.Hello != nil {
		show(addressFor(c.link, m.Hello))
	} else if m.Leave {
		show(withQuery(c.link.Server+"/", query()))
	}
	c.Conn.Send(m)
}

// departure is the way to a room on another server. That takes guests only from its own page,
// which also is of its own version, so the tab goes there.
type departure struct{ link online.Link }

func (d departure) Send(m online.Message) {
	if m.Hello != nil {
		location.Call("assign", addressFor(d.link, m.Hello))
	}
}

func (departure) Receive() (online.Message, error) { return online.Message{}, nil }
func (departure) Close()                           {}
