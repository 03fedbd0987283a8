// Package qrcode makes a link something that a phone's camera can read.
package qrcode

import (
	"rsc.io/qr"

	"snakeduel/internal/online"
	"snakeduel/internal/view"
)

// Of is the code of a link.
func Of(link online.Link) view.QR {
	code, _ := qr.Encode(link.String(), qr.L) // no link is too long
	rows := make(view.QR, code.Size)
	for y := range rows {
		for x := range code.Size {
			rows[y] = append(rows[y], code.Black(x, y))
		}
	}
	return rows
}
