from django.contrib import admin

admin.site.index_template = "operations/index.html"
