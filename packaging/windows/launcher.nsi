; Palanca.exe, at the top of the folder: what to double-click on a stick.
Target amd64-unicode
OutFile "${STAGE}/Palanca.exe"
Icon "${STAGE}/bin/palanca.ico"
RequestExecutionLevel user
SilentInstall silent
!include FileFunc.nsh

Section
  ${GetParameters} $0
  Exec '"$EXEDIR\bin\palanca-window.exe" $0'
SectionEnd
