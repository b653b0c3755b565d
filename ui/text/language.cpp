#include "ui/text/language.h"

#include "ui/widgets/on_event.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include <algorithm>

namespace ql {

const Language* findLanguage(const QString& code) {
    const auto* found = std::ranges::find(languages, code, &Language::code);
    return found == languages.end() ? nullptr : found;
}

const Language& systemLanguage(const QStringList& preferred) {
    for (const QString& tag : preferred) {
        if (const Language* language = findLanguage(QLocale::languageToCode(QLocale(tag).language()))) {
            return *language;
        }
    }
    return languages.back();
}

const Language& currentLanguage() {
    return systemLanguage({QLocale().name()});
}

void Translator::use(const Language& language) {
    const QLocale locale(language.locale);
    QLocale::setDefault(locale);
    const auto replace = [&locale](std::unique_ptr<QTranslator>& slot, const QString& name, const QString& folder) {
        slot = std::make_unique<QTranslator>(); // The old one uninstalls itself.
        if (slot->load(locale, name, "_", folder)) {
            QCoreApplication::installTranslator(slot.get());
        }
    };
    replace(qt_, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    replace(own_, "queuelab", ":/i18n");
}

QString localized(const Translations& texts) {
    for (const char* code : {currentLanguage().code, "", "en"}) {
        if (const auto found = texts.find(code); found != texts.end()) {
            return QString::fromStdString(found->second);
        }
    }
    return texts.empty() ? QString() : QString::fromStdString(texts.begin()->second);
}

void onLanguage(QObject* widget, std::function<void()> translate) {
    translate();
    onEvent(widget, QEvent::LanguageChange, std::move(translate));
}

} // namespace ql
