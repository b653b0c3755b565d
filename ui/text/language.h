#pragma once

#include "core/model/scenario.h"

#include <QLocale>
#include <QObject>
#include <QTranslator>

#include <array>
#include <functional>
#include <memory>

namespace ql {

struct Language {
    const char* code;
    /// In that language itself, so that anybody finds their own.
    const char* name;
    const char* locale;
};

inline constexpr std::array<Language, 4> languages{{
    {"de", "Deutsch", "de_DE"},
    {"cs", "Čeština", "cs_CZ"},
    {"zh", "中文", "zh_CN"},
    {"en", "English", "en_GB"},
}};

const Language* findLanguage(const QString& code);
/// The first of the user's languages that QueueLab speaks, or else English.
const Language& systemLanguage(const QStringList& preferred = QLocale::system().uiLanguages());
const Language& currentLanguage();

/// Puts the application, its numbers and Qt's own buttons into one language.
class Translator {
public:
    void use(const Language& language);

private:
    std::unique_ptr<QTranslator> own_;
    std::unique_ptr<QTranslator> qt_;
};

/// In the current language, or else in any that there is.
QString localized(const Translations& texts);

/// Calls `translate` now, and again whenever the widget's language changes.
void onLanguage(QObject* widget, std::function<void()> translate);

} // namespace ql
