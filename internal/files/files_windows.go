package files

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

func hardLinks(f *os.File) (int, error) {
	var info windows.ByHandleFileInformation
	err := windows.GetFileInformationByHandle(windows.Handle(f.Fd()), &info)
	return int(info.NumberOfLinks), err
}

// copyOwner changes nothing if it need not, since some file systems know no owners.
func copyOwner(from, to string) error {
	want, errFrom := ownerOf(from)
	have, errTo := ownerOf(to)
	if errors.Join(errFrom, errTo) != nil || want == nil || have == nil || want.Equals(have) {
		return nil //nolint:nilerr // there is no owner to keep
	}
	return windows.SetNamedSecurityInfo(to, windows.SE_FILE_OBJECT, windows.OWNER_SECURITY_INFORMATION, want, nil, nil, nil)
}

func ownerOf(path string) (*windows.SID, error) {
	descriptor, err := windows.GetNamedSecurityInfo(path, windows.SE_FILE_OBJECT, windows.OWNER_SECURITY_INFORMATION)
	if err != nil {
		return nil, err
	}
	owner, _, err := descriptor.Owner()
	return owner, err
}
