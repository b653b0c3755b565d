#pragma once

#include "core/model/scenario.h"

#include <QLocale>
#include <QObject>
#include <QTranslator>

#include <functional>
#include <memory>

namespace ql {

const Language* findLanguage(const QString& code);
/// The first of the user's languages that QueueLab speaks, or else English.
const Language& systemLanguage(const QStringList& preferred = QLocale::system().uiLanguages());
const Language& currentLanguage();
QLocale currentLocale();

/// Puts the application, its numbers and Qt's own buttons into one language.
class Translator {
public:
    void use(const Language& language);

private:
    std::unique_ptr<QTranslator> own_;
    std::unique_ptr<QTranslator> qt_;
};

/// Puts the calling thread alone into a language, for a document that is not in the window's.
class LanguageScope {
public:
    explicit LanguageScope(const Language& language);
    ~LanguageScope();
    LanguageScope(const LanguageScope&) = delete;
    LanguageScope& operator=(const LanguageScope&) = delete;

    [[nodiscard]] const Language& language() const { return language_; }
    [[nodiscard]] const QLocale& locale() const { return locale_; }
    [[nodiscard]] const QTranslator& texts() const { return texts_; }

private:
    const Language& language_;
    QLocale locale_;
    QTranslator texts_;
    const LanguageScope* outer_;
};

/// In the current language, or else in any that there is.
QString localized(const Translations& texts);

/// Calls `translate` now, and again whenever the widget's language changes.
void onLanguage(QObject* widget, std::function<void()> translate);

} // namespace ql
