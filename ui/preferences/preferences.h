#pragma once

#include "ui/text/language.h"
#include "ui/theme/comfort.h"

/// The language and the theme follow the system until the user chooses, and are then remembered.
/// Whatever cannot be read counts as not chosen, so no stored value can stop the application.
namespace ql::preferences {

enum class ThemeChoice : std::uint8_t { System, Light, Dark };

const Language& language();
ThemeChoice theme();
Comfort comfort();

void remember(const Language& language);
void remember(ThemeChoice choice);
void remember(const Comfort& chosen);

/// The name that progress was last saved under, and the folder of all progress files.
QString profile();
QString profileFolder();
void rememberProfile(const QString& name);

/// Of the teacher's own lessons.
QStringList lessonFolders();
void rememberLessonFolders(const QStringList& folders);

void apply(ThemeChoice choice);

} // namespace ql::preferences
