#include "ui/preferences/preferences.h"

#include "core/files/output_file.h"
#include "core/files/settings_file.h"
#include "core/os/storage.h"
#include "ui/text/problem_text.h"
#include "ui/text/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QDir>
#include <QSettings>

namespace ql::preferences {

namespace {

QStringList themeNames() {
    return {"system", "light", "dark"};
}

QSettings store() {
    // A portable copy keeps its data beside it, where it travels along.
    static const QFileInfo beside(QCoreApplication::applicationDirPath() + "/queuelab-data");
    static const bool isPortable = beside.isDir() && os::mayWriteIn(beside.filesystemFilePath());
    if (isPortable) {
        return {beside.filePath() + "/preferences.ini", QSettings::IniFormat};
    }
    return {QSettings::IniFormat, QSettings::UserScope, "QueueLab", "preferences"};
}

/// Choices that hold although they could not be saved. They go along with the next one.
QVariantMap& unsaved() {
    static QVariantMap values;
    return values;
}

QVariant read(const QString& key) {
    return unsaved().value(key, store().value(key));
}

void write(const QString& key, const QVariant& value) {
    const bool hasBeenTold = !unsaved().isEmpty();
    unsaved().insert({{"format", 1}, {key, value}});
    try {
        changeSettingsFile(store().fileName(), unsaved());
        unsaved().clear();
    } catch (const WriteError& error) {
        if (!hasBeenTold) {
            parts::tell(QApplication::activeWindow(), Text::tr("Your choice holds only until QueueLab is closed."),
                        problemText(error));
        }
    }
}

} // namespace

const Language& language() {
    const Language* chosen = findLanguage(read("language").toString());
    return chosen != nullptr ? *chosen : systemLanguage();
}

ThemeChoice theme() {
    return static_cast<ThemeChoice>(std::max<qsizetype>(0, themeNames().indexOf(read("theme").toString())));
}

void remember(const Language& language) {
    write("language", language.code);
}

void remember(ThemeChoice choice) {
    write("theme", themeNames().at(static_cast<int>(choice)));
}

Comfort comfort() {
    const int percent = read("text_percent").toInt() / Comfort::percentStep * Comfort::percentStep;
    return {std::clamp(percent, 100, Comfort::mostPercent), read("reduce_motion") == "true"};
}

void remember(const Comfort& chosen) {
    write("text_percent", chosen.percent);
    write("reduce_motion", chosen.reducesMotion ? "true" : "false");
}

QString profile() {
    return read("profile").toString().left(100);
}

QString profileFolder() {
    return QFileInfo(store().fileName()).dir().filePath("progress");
}

void rememberProfile(const QString& name) {
    write("profile", name);
}

QStringList lessonFolders() {
    constexpr qsizetype most = 100;
    QStringList folders = read("lessons").toStringList();
    folders.removeAll(QString());
    return folders.last(std::min(folders.size(), most));
}

void rememberLessonFolders(const QStringList& folders) {
    write("lessons", folders);
}

void apply(ThemeChoice choice) {
    const bool isDark = choice == ThemeChoice::System ? Theme::systemIsDark() : choice == ThemeChoice::Dark;
    (isDark ? Theme::dark() : Theme::light()).apply();
}

} // namespace ql::preferences
