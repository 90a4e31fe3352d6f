; The Windows installer. packaging/installer/build.sh gives it ROOT, BUNDLE, ART, VERSION and OUT.

Target amd64-unicode
!ifdef UNPACKED
    SetCompress off
!else
    SetCompressor /SOLID lzma
!endif
RequestExecutionLevel user
ManifestDPIAware true
; Skipping a file would leave a program that fails in the middle of an evening.
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

; The library is in $LOCALAPPDATA\nightcall, which nothing here names. The program's folder cannot
; be chosen, so what is deleted from it is never the user's.
!define FOLDER "$LOCALAPPDATA\Programs\Nightcall"
!define PROGRAM "${FOLDER}\nightcallw.exe"
!define SHORTCUT "$SMPROGRAMS\Nightcall.lnk"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Nightcall"

Name Nightcall
OutFile "${OUT}"
BrandingText "Nightcall ${VERSION}"

!define MUI_ICON "${ART}/nightcall.ico"
!define MUI_UNICON "${ART}/nightcall.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ART}/panel.bmp"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE Nightcall
!define MUI_LANGDLL_INFO "語言 / Language"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${ENTRY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME InstallerLanguage

!define MUI_WELCOMEPAGE_TEXT "$(welcome)$\n$\n$(no-administrator)$\n$\n$(upgrade)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(installed)"
!define MUI_FINISHPAGE_TEXT "$(finished)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(open)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(library-stays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Sentence language folder key
    !searchparse /file "${ROOT}/translations/${folder}/installer.ftl" "installer-${key} = " TEXT
    LangString ${key} ${LANG_${language}} "${TEXT}"
    !undef TEXT
!macroend

!macro Language language folder
    !insertmacro MUI_LANGUAGE ${language}
    !insertmacro Sentence ${language} ${folder} welcome
    !insertmacro Sentence ${language} ${folder} no-administrator
    !insertmacro Sentence ${language} ${folder} upgrade
    !insertmacro Sentence ${language} ${folder} installed
    !insertmacro Sentence ${language} ${folder} finished
    !insertmacro Sentence ${language} ${folder} open
    !insertmacro Sentence ${language} ${folder} still-open
    !insertmacro Sentence ${language} ${folder} old-windows
    !insertmacro Sentence ${language} ${folder} library-stays
    VIAddVersionKey /LANG=${LANG_${language}} ProductName Nightcall
    VIAddVersionKey /LANG=${LANG_${language}} FileDescription Nightcall
    VIAddVersionKey /LANG=${LANG_${language}} FileVersion "${VERSION}"
    VIAddVersionKey /LANG=${LANG_${language}} LegalCopyright "MIT License"
!macroend

VIProductVersion "${VERSION}.0"
; The first is offered where Windows speaks neither.
!insertmacro Language English en
!insertmacro Language TradChinese zh-TW
!insertmacro MUI_RESERVEFILE_LANGDLL

; A program that is running cannot be opened for writing. It is never closed for the user, who may
; be in the middle of a game.
!macro WaitUntilClosed file
    ${DoWhile} ${FileExists} "${file}"
        ClearErrors
        FileOpen $0 "${file}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still-open)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

; An upgrade does this too: a file left by an older version could be loaded by the new one.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${PROGRAM}"
    !insertmacro WaitUntilClosed "${FOLDER}\nightcall.exe"
    Delete "${PROGRAM}"
    Delete "${FOLDER}\nightcall.exe"
    Delete "${FOLDER}\NOTICES.txt"
    RMDir /r "${FOLDER}\_internal"
!macroend

Function .onInit
    StrCpy $INSTDIR "${FOLDER}"
    !insertmacro MUI_LANGDLL_DISPLAY
FunctionEnd

Section
    ; Not in .onInit, where the language that was chosen is not yet in use.
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_OK|MB_ICONSTOP "$(old-windows)" /SD IDOK
        SetErrorLevel 2
        Quit
    ${EndIf}
    !insertmacro RemoveProgram
    SetOutPath "${FOLDER}"

    ; These come first, so that an installation that is cut off can be removed.
    WriteUninstaller "${FOLDER}\uninstall.exe"
    WriteRegStr HKCU "${ENTRY}" DisplayName Nightcall
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "${FOLDER}"
    WriteRegStr HKCU "${ENTRY}" InstallerLanguage $LANGUAGE
    WriteRegStr HKCU "${ENTRY}" UninstallString '"${FOLDER}\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"${FOLDER}\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0

    File /r "${BUNDLE}/*"
    CreateShortcut /NoWorkingDir "${SHORTCUT}" "${PROGRAM}"
SectionEnd

Function un.onInit
    StrCpy $INSTDIR "${FOLDER}"
    !insertmacro MUI_UNGETLANGUAGE
FunctionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "${SHORTCUT}"
    Delete "${FOLDER}\uninstall.exe"
    ; Only if it is empty.
    RMDir "${FOLDER}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
