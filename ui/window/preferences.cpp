#include "ui/window/preferences.h"

#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace ql::preferences {

namespace {

QStringList themeNames() {
    return {"system", "light", "dark"};
}

QSettings store() {
    // A portable copy keeps its data beside it, where it travels along.
    if (const QFileInfo beside(QCoreApplication::applicationDirPath() + "/queuelab-data");
        beside.isDir() && beside.isWritable()) {
        return {beside.filePath() + "/preferences.ini", QSettings::IniFormat};
    }
    return {QSettings::IniFormat, QSettings::UserScope, "QueueLab", "preferences"};
}

void write(const QString& key, const QVariant& value) {
    QSettings settings = store();
    settings.setValue("format", 1);
    settings.setValue(key, value);
}

} // namespace

const Language& language() {
    const Language* chosen = findLanguage(store().value("language").toString());
    return chosen != nullptr ? *chosen : systemLanguage();
}

ThemeChoice theme() {
    return static_cast<ThemeChoice>(std::max<qsizetype>(0, themeNames().indexOf(store().value("theme").toString())));
}

void remember(const Language& language) {
    write("language", language.code);
}

void remember(ThemeChoice choice) {
    write("theme", themeNames().at(static_cast<int>(choice)));
}

Comfort comfort() {
    const int percent = store().value("text_percent").toInt() / Comfort::percentStep * Comfort::percentStep;
    return {std::clamp(percent, 100, Comfort::mostPercent), store().value("reduce_motion") == "true"};
}

void remember(const Comfort& chosen) {
    write("text_percent", chosen.percent);
    write("reduce_motion", chosen.reducesMotion ? "true" : "false");
}

QString profile() {
    return store().value("profile").toString().left(100);
}

QString profileFolder() {
    return QFileInfo(store().fileName()).dir().filePath("progress");
}

void rememberProfile(const QString& name) {
    write("profile", name);
}

QStringList lessonFolders() {
    constexpr qsizetype most = 100;
    QStringList folders = store().value("lessons").toStringList();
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
