; Installs the app for one user. installer.py gives it the values in capitals, and the macros
; Languages, AddFiles, RemoveFiles and RemoveFolders. It never touches the saves.

Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include "${GENERATED}"

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Yaniv"
!define UNINSTALLER "uninstall-yaniv.exe"
!define SHARING_VIOLATION 32
!define FAILED 2
!define STILL_RUNNING 3

Name "$(NAME)"
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Yaniv"
InstallDirRegKey HKCU "${KEY}" InstallLocation
BrandingText "Yaniv ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 FileDescription "Yaniv's installer"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${COPYRIGHT}"
VIAddVersionKey /LANG=0 ProductName Yaniv
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TITLE "$(WELCOME_TITLE)"
!define MUI_WELCOMEPAGE_TEXT "$(WELCOME)"
!define MUI_FINISHPAGE_TITLE "$(INSTALLED_TITLE)"
!define MUI_FINISHPAGE_TEXT "$(INSTALLED)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Yaniv.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(PLAY_NOW)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(REMOVING)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro Languages

!macro Stop status
  SetErrorLevel ${status}
  Quit
!macroend

; Windows lets nobody write to a program that is running. This opens it, and writes nothing.
!macro WaitUntilClosed program
  ${Do}
    System::Call 'kernel32::CreateFile(t "${program}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r0 ?e'
    Pop $1
    ${If} $0 P<> -1
      System::Call 'kernel32::CloseHandle(p r0)'
      ${Break}
    ${ElseIf} $1 <> ${SHARING_VIOLATION}
      ${Break}
    ${ElseIf} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL'
      !insertmacro Stop ${STILL_RUNNING}
    ${EndIf}
  ${Loop}
!macroend

!macro RefuseRunningGame folder
  !insertmacro WaitUntilClosed "${folder}\Yaniv.exe"
  !insertmacro WaitUntilClosed "${folder}\yaniv-cli.exe"
!macroend

!macro ReportNotRemoved
  MessageBox MB_OK|MB_ICONSTOP "$(NOT_REMOVED)" /SD IDOK
  !insertmacro Stop ${FAILED}
!macroend

; Only an earlier version's own uninstaller knows which files it brought. With _?= it runs in
; place, so that it can be waited for, and then cannot delete itself.
!macro RemoveEarlierVersion folder
  ${If} ${FileExists} "${folder}\${UNINSTALLER}"
    ClearErrors
    ExecWait '"${folder}\${UNINSTALLER}" /S _?=${folder}' $0
    ${If} ${Errors}
    ${OrIf} $0 <> 0
      !insertmacro ReportNotRemoved
    ${EndIf}
    Delete "${folder}\${UNINSTALLER}"
    RMDir "${folder}"
  ${EndIf}
!macroend

Var Earlier

Section
  ReadRegStr $Earlier HKCU "${KEY}" InstallLocation
  ${IfThen} $Earlier == "" ${|} StrCpy $Earlier $INSTDIR ${|}
  !insertmacro RefuseRunningGame $Earlier
  !insertmacro RefuseRunningGame $INSTDIR
  !insertmacro RemoveEarlierVersion $Earlier
  !insertmacro RemoveEarlierVersion $INSTDIR

  ; These come first, so that an installation that is cut short can still be removed.
  SetOutPath $INSTDIR
  ClearErrors
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  ${If} ${Errors}
    Abort
  ${EndIf}
  WriteRegStr HKCU "${KEY}" DisplayName "$(NAME)"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\Yaniv.exe"
  WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" Language $LANGUAGE
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1

  !insertmacro AddFiles

  CreateShortcut "$SMPROGRAMS\$(NAME).lnk" "$INSTDIR\Yaniv.exe"
  CreateShortcut "$SMPROGRAMS\$(BROWSER_SHORTCUT).lnk" "$INSTDIR\Yaniv.exe" "play --browser"
SectionEnd

; The shortcuts are named in the language that they were installed in.
Function un.onInit
  ReadRegDWORD $0 HKCU "${KEY}" Language
  ${IfThen} $0 != "" ${|} StrCpy $LANGUAGE $0 ${|}
FunctionEnd

Section Uninstall
  !insertmacro RefuseRunningGame $INSTDIR
  ClearErrors
  !insertmacro RemoveFiles
  ${If} ${Errors}
    !insertmacro ReportNotRemoved
  ${EndIf}
  !insertmacro RemoveFolders
  Delete "$SMPROGRAMS\$(NAME).lnk"
  Delete "$SMPROGRAMS\$(BROWSER_SHORTCUT).lnk"
  DeleteRegKey HKCU "${KEY}"
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir $INSTDIR
SectionEnd
