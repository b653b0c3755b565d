; scripts/windows/package defines VERSION, OUTPUT, FILES (the folder to install) and REMOVAL (a Delete for each file).
Target amd64-unicode
Name QueueLab
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10
SetCompressor /SOLID lzma
BrandingText "QueueLab ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName QueueLab
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "QueueLab Setup"
VIAddVersionKey /LANG=0 LegalCopyright GPL-3.0-only

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define MUI_ICON queuelab.ico
!define MUI_UNICON queuelab.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\queuelab.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language NAME LESSON SCENARIO RUNNING FORBIDDEN
    !insertmacro MUI_LANGUAGE ${NAME}
    LangString Lesson ${LANG_${NAME}} "${LESSON}"
    LangString Scenario ${LANG_${NAME}} "${SCENARIO}"
    LangString Running ${LANG_${NAME}} "${RUNNING}"
    LangString Forbidden ${LANG_${NAME}} "${FORBIDDEN}"
!macroend
!insertmacro Language English "QueueLab lesson" "QueueLab scenario" \
    "QueueLab is running. Close it, and try again." \
    "You have no permission to write to $INSTDIR. Choose another folder, or run this as an administrator."
!insertmacro Language German "QueueLab-Lektion" "QueueLab-Szenario" \
    "QueueLab läuft noch. Schließen Sie es, und versuchen Sie es erneut." \
    "Sie dürfen nicht in $INSTDIR schreiben. Wählen Sie einen anderen Ordner, oder starten Sie dieses Programm als Administrator."
!insertmacro Language Czech "Lekce QueueLab" "Scénář QueueLab" \
    "QueueLab ještě běží. Zavřete ho a zkuste to znovu." \
    "Do složky $INSTDIR nemáte oprávnění zapisovat. Zvolte jinou složku, nebo tento program spusťte jako správce."
!insertmacro Language SimpChinese "QueueLab 课程" "QueueLab 场景" \
    "QueueLab 正在运行。请先关闭它，然后重试。" \
    "没有写入 $INSTDIR 的权限。请选择其他文件夹，或以管理员身份运行。"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\QueueLab"
!define CLASSES "Software\Classes"
!define STATUS_RUNNING 3
!define STATUS_FORBIDDEN 5

Var Scope ; "/ALLUSERS", or empty

!macro ReadScope
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 /ALLUSERS $1
    ${IfNot} ${Errors}
        StrCpy $Scope /ALLUSERS
        SetShellVarContext all
    ${EndIf}
!macroend

!macro Refuse REASON STATUS
    MessageBox MB_ICONSTOP "${REASON}" /SD IDOK
    SetErrorLevel ${STATUS}
    Quit
!macroend

; Before anything changes, so that no copy is left half replaced.
!macro RequireAccess
    CreateDirectory $INSTDIR
    ClearErrors
    GetTempFileName $0 $INSTDIR
    Delete $0
    WriteRegStr SHCTX "${ENTRY}" Publisher QueueLab
    ${If} ${Errors}
        !insertmacro Refuse $(Forbidden) ${STATUS_FORBIDDEN}
    ${EndIf}
    ${If} ${FileExists} "$INSTDIR\Qt6Core.dll"
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${If} ${Errors}
            !insertmacro Refuse $(Running) ${STATUS_RUNNING}
        ${EndIf}
        FileClose $0
    ${EndIf}
!macroend

; Other programs use .toml too, so a suffix that has a program already keeps it, and offers QueueLab under "Open with".
!macro Associate SUFFIX KIND
    WriteRegStr SHCTX "${CLASSES}\QueueLab.${KIND}" "" $(${KIND})
    WriteRegStr SHCTX "${CLASSES}\QueueLab.${KIND}\DefaultIcon" "" "$INSTDIR\queuelab.exe,0"
    WriteRegStr SHCTX "${CLASSES}\QueueLab.${KIND}\shell\open\command" "" '"$INSTDIR\queuelab.exe" "%1"'
    WriteRegStr SHCTX "${CLASSES}\${SUFFIX}\OpenWithProgids" QueueLab.${KIND} ""
    ReadRegStr $0 HKCR ${SUFFIX} ""
    ${If} $0 == ""
        WriteRegStr SHCTX "${CLASSES}\${SUFFIX}" "" QueueLab.${KIND}
    ${EndIf}
!macroend

!macro Dissociate SUFFIX KIND
    DeleteRegKey SHCTX "${CLASSES}\QueueLab.${KIND}"
    DeleteRegValue SHCTX "${CLASSES}\${SUFFIX}\OpenWithProgids" QueueLab.${KIND}
    ReadRegStr $0 SHCTX "${CLASSES}\${SUFFIX}" ""
    ${If} $0 == QueueLab.${KIND}
        DeleteRegValue SHCTX "${CLASSES}\${SUFFIX}" ""
    ${EndIf}
    DeleteRegKey /ifempty SHCTX "${CLASSES}\${SUFFIX}\OpenWithProgids"
    DeleteRegKey /ifempty SHCTX "${CLASSES}\${SUFFIX}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Function .onInit
    !insertmacro ReadScope
    ${If} $INSTDIR == "" ; Else /D= has chosen it.
        ReadRegStr $INSTDIR SHCTX "${ENTRY}" InstallLocation
    ${EndIf}
    ${If} $INSTDIR == ""
        ${If} $Scope == ""
            StrCpy $INSTDIR "$LOCALAPPDATA\Programs\QueueLab"
        ${Else}
            StrCpy $INSTDIR "$PROGRAMFILES64\QueueLab"
        ${EndIf}
    ${EndIf}
FunctionEnd

Function un.onInit
    !insertmacro ReadScope
FunctionEnd

Section
    !insertmacro RequireAccess
    ; Only an earlier version knows all of its files.
    ReadRegStr $0 SHCTX "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        ExecWait '"$INSTDIR\uninstall.exe" /S $Scope _?=$INSTDIR'
    ${EndIf}

    SetOutPath $INSTDIR
    ClearErrors
    File /r "${FILES}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ${If} ${Errors}
        Abort
    ${EndIf}

    StrCpy $OUTDIR "%USERPROFILE%" ; The shortcut starts there, and so do the file dialogs.
    CreateShortcut "$SMPROGRAMS\QueueLab.lnk" "$INSTDIR\queuelab.exe"
    !insertmacro Associate .qlesson Lesson
    !insertmacro Associate .toml Scenario
    !insertmacro TellExplorer

    WriteRegStr SHCTX "${ENTRY}" DisplayName QueueLab
    WriteRegStr SHCTX "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${ENTRY}" DisplayIcon "$INSTDIR\queuelab.exe"
    WriteRegStr SHCTX "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr SHCTX "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe" $Scope'
    WriteRegStr SHCTX "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S $Scope'
    WriteRegDWORD SHCTX "${ENTRY}" NoModify 1
    WriteRegDWORD SHCTX "${ENTRY}" NoRepair 1
SectionEnd

; It removes what was installed, file by file. Progress, and whatever else is in the folder, stays.
Section Uninstall
    !insertmacro RequireAccess
    !include "${REMOVAL}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\QueueLab.lnk"
    !insertmacro Dissociate .qlesson Lesson
    !insertmacro Dissociate .toml Scenario
    !insertmacro TellExplorer
    DeleteRegKey SHCTX "${ENTRY}"
SectionEnd
