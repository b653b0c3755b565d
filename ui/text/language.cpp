#include "ui/text/language.h"

#include "ui/events/on_event.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include <algorithm>

namespace ql {

namespace {

thread_local const LanguageScope* threadsScope = nullptr;

class ScopedTranslator final : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* comment, int count) const override {
        return threadsScope != nullptr ? threadsScope->texts().translate(context, source, comment, count)
                                       : QTranslator::translate(context, source, comment, count);
    }
};

} // namespace

LanguageScope::LanguageScope(const Language& language)
    : language_(language), locale_(language.locale), outer_(std::exchange(threadsScope, this)) {
    std::ignore = texts_.load(locale_, "queuelab", "_", ":/i18n");
}

LanguageScope::~LanguageScope() {
    threadsScope = outer_;
}

QLocale currentLocale() {
    return threadsScope != nullptr ? threadsScope->locale() : QLocale();
}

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
    return threadsScope != nullptr ? threadsScope->language() : systemLanguage({QLocale().name()});
}

void Translator::use(const Language& language) {
    const QLocale locale(language.locale);
    QLocale::setDefault(locale);
    const auto replace = [&locale](std::unique_ptr<QTranslator>& slot, const QString& name, const QString& folder) {
        slot = std::make_unique<ScopedTranslator>(); // The old one uninstalls itself.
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
