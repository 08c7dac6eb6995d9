catalogues = import('i18n').gettext('qipan', preset: 'glib', args: '--add-comments=Translators')[0]
